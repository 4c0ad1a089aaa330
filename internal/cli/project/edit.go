package project

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// WithPin returns the file with an implementation's pin set: under [pins], or
// for an oracle of the project's own, as its version. Every other byte stays.
func (f *File) WithPin(name, version string) (*File, error) {
	table, key := "pins", name
	own := slices.IndexFunc(f.Oracles, func(o Oracle) bool { return o.Name == name })
	if own >= 0 {
		table, key = spell([]any{"oracle", own}), "version"
	}
	data := f.set(table, key, strconv.Quote(version))
	if bytes.HasPrefix(f.Data, []byte(jsonfile.BOM)) {
		data = append([]byte(jsonfile.BOM), data...)
	}
	edited, err := Parse(f.Path, data)
	if err != nil {
		return nil, fmt.Errorf("cannot set the pin of %s: %w", name, err)
	}
	return edited, nil
}

func (f *File) set(table, key, value string) []byte {
	text, end := f.text(), "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		end = "\r\n"
	}
	splice := func(at, length int, with string) []byte {
		return slices.Concat(text[:at], []byte(with), text[at+length:])
	}
	if old, written := f.places[join(table, key)]; written {
		return splice(int(old.value.Offset), int(old.value.Length), value)
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = slices.Concat(text, []byte(end))
	}
	entry := key + " = " + value
	switch p, written := f.places[table]; {
	case !written:
		return splice(len(text), 0, end+"["+table+"]"+end+entry+end)
	case p.header:
		return splice(p.at+bytes.IndexByte(text[p.at:], '\n')+1, 0, entry+end)
	case p.inline && table == "pins" && len(f.Pins) == 0:
		return splice(int(p.value.Offset)+1, 0, entry)
	case p.inline:
		return splice(int(p.value.Offset)+1, 0, " "+entry+",")
	default: // its keys are dotted
		return splice(p.at, 0, table+"."+entry+end)
	}
}
