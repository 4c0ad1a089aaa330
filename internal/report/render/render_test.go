package render_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAWriteErrorIsReturned(t *testing.T) {
	for _, name := range render.Names() {
		format, _ := render.Find(name)
		for _, r := range []*report.Report{validated(t), reporttest.Large(2000)} {
			if err := format.Write(fullDisk{}, r, render.Options{}); !errors.Is(err, errFull) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestSectionsOfAnyShapeAreShown(t *testing.T) {
	r := report.Blank("odd")
	r.Sections = []report.Section{{}, {Rows: [][]string{{"short"}, {}, {"a", "b", "surplus"}}}, {Columns: []string{"x"}}}
	for _, format := range render.Names() {
		if got := reporttest.Render(t, r, format); !strings.Contains(got, "surplus") {
			t.Errorf("%s lost a cell:\n%s", format, got)
		}
	}
}

// A field added to Result fails this until Result.Bare or the quick path knows of it.
func TestJSONSpellsEachFieldAsReflectionDoes(t *testing.T) {
	samples := []any{"a\"\n<é", 7, true, jsontext.Value(`["x"]`), corpus.Rejection{Offset: new(0)}, new("a"), map[string]string{"a": "b"}}
	for field := range reflect.TypeFor[report.Result]().Fields() {
		var result report.Result
		at := slices.IndexFunc(samples, func(sample any) bool { return reflect.TypeOf(sample).Kind() == field.Type.Kind() })
		reflect.ValueOf(&result).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(samples[at]).Convert(field.Type))
		want, err := json.Marshal(result)
		if err != nil {
			t.Fatal(err)
		}
		r := report.Blank("replay")
		r.Results = slices.Values([]report.Result{result})
		if got := reporttest.Render(t, r, "json"); !strings.Contains(got, "\n    "+string(want)+"\n") {
			t.Errorf("%s: no %s in:\n%s", field.Name, want, got)
		}
	}
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	const findings, warnings, rows = 9000, 20000, 50000
	r := reporttest.Large(findings * 100 / 3)
	r.AddCheck("style", slices.Repeat([]corpus.Problem{{Severity: corpus.Warning, Message: "a warning that must not crowd out the errors"}}, warnings)...)
	r.Sections = []report.Section{
		{Title: "Long", Columns: []string{"cell"}, Rows: slices.Repeat([][]string{{"a row of the long table"}}, rows)},
		{Title: "Code", Code: strings.Repeat("x", 2<<20)},
	}
	got := reporttest.Render(t, r, "markdown")
	if len(got) > 1<<20 || len(got) < 1<<20-4096 {
		t.Errorf("%d bytes, want just under 1 MiB", len(got))
	}
	last := got[strings.LastIndex(got, "**Left out"):]
	for noun, of := range map[string]struct {
		mark  string
		total int
	}{"error": {"undeclared divergence (", findings}, "warning": {"must not crowd", warnings}, "table row": {"of the long table", rows}, "code block": {"xxxx\n", 1}} {
		said := regexp.MustCompile(`(\d+) ` + noun).FindStringSubmatch(last)
		if shown := strings.Count(got, of.mark); said == nil || said[1] != strconv.Itoa(of.total-shown) {
			t.Errorf("%d of %d %ss are shown, and it says: %s", shown, of.total, noun, last)
		}
	}
	if shown := strings.Count(got, "undeclared divergence ("); shown < 1000 {
		t.Errorf("only %d findings are shown", shown)
	}
}

func BenchmarkFormats(b *testing.B) {
	const cases = 100_000
	r := reporttest.Large(cases)
	for _, name := range render.Names() {
		b.Run(fmt.Sprintf("%s/%d-results", name, 3*cases), func(b *testing.B) {
			format, _ := render.Find(name)
			b.ReportAllocs()
			for b.Loop() {
				if err := format.Write(io.Discard, r, render.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
