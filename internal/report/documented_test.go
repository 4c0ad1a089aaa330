package report

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/oracles"
)

// row returns the line of a page's table whose first cell has the words.
func row(t *testing.T, page, words string) string {
	t.Helper()
	data, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if cells := strings.Split(line, "|"); len(cells) > 2 && slices.Contains(strings.Split(strings.TrimSpace(cells[1]), ", "), words) {
			return cells[2]
		}
	}
	t.Errorf("%s has no row for %s", page, words)
	return ""
}

func TestEveryKeyAndOutcomeIsDocumented(t *testing.T) {
	wantKeys(t, "", reflect.TypeFor[Report]())
	wantKeys(t, "results", reflect.TypeFor[[]Result]())
	for _, outcome := range oracles.Outcomes() {
		row(t, "verdicts.md", "`"+string(outcome)+"`")
	}
}

// wantKeys looks for each key at or below path in the row of its object.
func wantKeys(t *testing.T, path string, of reflect.Type) {
	for ; of.Kind() == reflect.Slice || of.Kind() == reflect.Map || of.Kind() == reflect.Pointer; of = of.Elem() {
		path += map[reflect.Kind]string{reflect.Slice: "[]", reflect.Map: ".*"}[of.Kind()]
	}
	if of.Kind() != reflect.Struct {
		return
	}
	object := "the report"
	if path != "" {
		object = "`" + path + "`"
	}
	for field := range of.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" && field.IsExported() {
			if !strings.Contains(row(t, "formats/report.md", object), "`"+key+"`") {
				t.Errorf("the row for %s lacks `%s`", object, key)
			}
			wantKeys(t, strings.TrimPrefix(path+"."+key, "."), field.Type)
		}
	}
}
