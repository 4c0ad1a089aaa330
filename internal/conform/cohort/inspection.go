package cohort

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// inspection is the checking of one file, whose places are named by key paths
// such as "oracle/tool".
type inspection struct {
	*findings
	file *file
}

// key returns the file's own name for a key of the model.
func (in inspection) key(key string) string { return cmp.Or(in.file.keys[key], key) }

func (in inspection) warn(check corpus.Check, key, format string, args ...any) {
	in.warnings = append(in.warnings, corpus.Problem{
		Check: check, Severity: corpus.Warning, File: in.file.path, Line: lineOf(in.file.data, key), Message: fmt.Sprintf(format, args...),
	})
}

func (in inspection) fail(check corpus.Check, key, format string, args ...any) {
	in.refuse(check, in.file.path, lineOf(in.file.data, in.key(key)), fmt.Sprintf(format, args...))
}

// require refuses a blank value, and reports whether there is one.
func (in inspection) require(check corpus.Check, key, value string) bool {
	if Blank(value) {
		in.fail(check, key, "%q is missing or empty", in.key(key))
	}
	return !Blank(value)
}

// requireSame refuses a value that is not the one that something else has.
func (in inspection) requireSame(check corpus.Check, key, got, other, want string) {
	if in.require(check, key, got) && got != want {
		in.fail(check, key, "%q is %q, and %s is %q", in.key(key), clip(got), other, clip(want))
	}
}

// hasSchema comes before decode, so that a file of another format or version is called that.
func (in inspection) hasSchema(check corpus.Check, schema string) bool {
	var members map[string]jsontext.Value
	if !in.decode(check, &members) {
		return false
	}
	var got string
	if jsonfile.Decode("", members["schema"], &got) != nil {
		got = string(members["schema"])
	}
	return in.accept(check, jsonfile.CheckSchema("", got, schema))
}

// decode reads the file strictly.
func (in inspection) decode(check corpus.Check, into any) bool {
	return in.accept(check, jsonfile.Decode("", in.file.data, into))
}

// accept refuses the file if package jsonfile found fault with it, and reports whether it did not.
func (in inspection) accept(check corpus.Check, err error) bool {
	if err != nil {
		place, cause, _ := strings.Cut(err.Error(), ": ") // with no name, ":LINE" or nothing
		line, _ := strconv.Atoi(strings.TrimPrefix(place, ":"))
		in.refuse(check, in.file.path, line, cause)
	}
	return err == nil
}

// lineOf returns the line of a key, or of its nearest parent that exists.
func lineOf(data []byte, key string) int {
	data = bytes.TrimPrefix(data, []byte(jsonfile.BOM))
	decoder := jsontext.NewDecoder(bytes.NewReader(data))
	var nearest jsontext.Pointer
	var offset int64
	for _, err := decoder.ReadToken(); err == nil; _, err = decoder.ReadToken() {
		if at := decoder.StackPointer(); len(at) > len(nearest) && at.Contains(jsontext.Pointer("/"+key)) {
			nearest, offset = at, decoder.InputOffset()
		}
	}
	return 1 + bytes.Count(data[:offset], []byte("\n"))
}

// Blank reports whether s shows nothing.
func Blank(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) })
}
