package project

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// place is where a key or a table is first written, by offsets in the text.
type place struct {
	at     int
	value  unstable.Range // of a string
	inline bool           // a table in braces, whose first brace is at value
	header bool           // a table under a [header]
}

// index finds the place of each key, such as "base", "pins/git" or "subject/0/name".
func index(text []byte) map[string]place {
	places, tables := indexer{}, map[string]int{}
	var parser unstable.Parser
	table := ""
	for parser.Reset(text); parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = places.key("", node)
			places[table] = place{at: places[table].at, header: true}
		case unstable.ArrayTable:
			name := places.key("", node)
			table = join(name, strconv.Itoa(tables[name]))
			places[table] = place{at: int(node.Child().Raw.Offset), header: true}
			tables[name]++
		case unstable.KeyValue:
			places.value(places.key(table, node), node.Value())
		}
	}
	return places
}

type indexer map[string]place

func join(table, key string) string { return strings.TrimPrefix(table+"/"+key, "/") }

func (places indexer) key(table string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		table = join(table, string(parts.Node().Data))
		if _, seen := places[table]; !seen {
			places[table] = place{at: int(parts.Node().Raw.Offset)}
		}
	}
	return table
}

func (places indexer) value(key string, node *unstable.Node) {
	places[key] = place{at: max(places[key].at, int(node.Raw.Offset)), value: node.Raw, inline: node.Kind == unstable.InlineTable}
	for i, items := 0, node.Children(); items.Next(); i++ {
		if item := items.Node(); item.Kind == unstable.KeyValue {
			places.value(places.key(key, item), item.Value())
		} else {
			places.value(join(key, strconv.Itoa(i)), item)
		}
	}
}

// Line returns the line of a key, or of the nearest table around it that is written.
func (f *File) Line(key ...any) int {
	for parts := strings.Split(spell(key), "/"); len(parts) > 0; parts = parts[:len(parts)-1] {
		if p, written := f.places[strings.Join(parts, "/")]; written {
			return 1 + bytes.Count(f.text()[:p.at], []byte("\n"))
		}
	}
	return 1
}

func spell(key []any) (spelled string) {
	for _, part := range key {
		spelled = join(spelled, fmt.Sprint(part))
	}
	return spelled
}

// At gives an error the place of a key, such as ("subject", 0, "name"). It passes nil through.
func (f *File) At(err error, key ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: %w", f.Path, f.Line(key...), err)
}

func (f *File) syntaxError(err error) error {
	line, cause := 1, strings.TrimPrefix(err.Error(), "toml: ")
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = decode.Position()
	}
	if !utf8.Valid(f.Data) || slices.Contains(f.Data, 0) {
		cause = "the file is not UTF-8 text; save it as UTF-8"
	}
	return fmt.Errorf("%s:%d: %s", f.Path, line, cause)
}
