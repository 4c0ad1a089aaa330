package report

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/oracles"
)

func TestEveryKeyIsDocumented(t *testing.T) {
	data, err := os.ReadFile("../../docs/formats/report.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		if rest, ok := strings.CutPrefix(line, "| `"); ok {
			key, _, _ := strings.Cut(rest, "`")
			rows[key] = true
		}
	}
	want := append(keysOf("", reflect.TypeFor[Report]()), keysOf("results", reflect.TypeFor[[]Result]())...)
	for _, outcome := range oracles.Outcomes() {
		want = append(want, string(outcome))
	}
	for _, key := range want {
		if !rows[key] {
			t.Errorf("docs/formats/report.md has no row for `%s`", key)
		}
	}
}

// keysOf returns the path of each key at or below path, as the page spells it.
func keysOf(path string, t reflect.Type) (keys []string) {
	if path != "" {
		keys = append(keys, path)
	}
	for ; t.Kind() == reflect.Slice || t.Kind() == reflect.Map || t.Kind() == reflect.Pointer; t = t.Elem() {
		path += map[reflect.Kind]string{reflect.Slice: "[]", reflect.Map: ".*"}[t.Kind()]
	}
	if t.Kind() != reflect.Struct {
		return keys
	}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" && field.IsExported() {
			keys = append(keys, keysOf(strings.TrimPrefix(path+"."+key, "."), field.Type)...)
		}
	}
	return keys
}
