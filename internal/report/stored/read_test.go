package stored_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/internal/report/stored"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

// firstRelease is a real run's report. Users keep such files, so it is never regenerated.
func firstRelease(tb testing.TB) string {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, data string) *report.Report {
	t.Helper()
	r, err := stored.Read("r.json", strings.NewReader(data), nil)
	if err != nil {
		t.Fatal(err)
	}
	return r.Report
}

func TestAReportOfTheFirstReleaseOpens(t *testing.T) {
	r := read(t, firstRelease(t))
	if status := r.Conclude(); status != report.Findings || r.Summary() != "replay: not ok: 5 cases in 2 files; 1 finding; 2 gaps; failed: id" {
		t.Errorf("status %d: %s", status, r.Summary())
	}
	for _, format := range render.Names() {
		got := reporttest.Render(t, r, format)
		for _, want := range []string{"joined-stars", "ui**/snap", "Stars joined to a name stay within it.", "line 1 already has this id"} {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %q", format, want)
			}
		}
	}
}

func TestOtherSpellingsReadAlike(t *testing.T) {
	clean := firstRelease(t)
	reformat := func(options ...jsontext.Options) string {
		value := jsontext.Value(clean)
		if err := value.Format(options...); err != nil {
			t.Fatal(err)
		}
		return string(value)
	}
	want := reporttest.Render(t, read(t, clean), "text")
	for name, data := range map[string]string{
		"BOM and CRLF": "\xEF\xBB\xBF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"one line":     reformat(),
		"indented":     reformat(jsontext.WithIndent("\t")),
		"sorted keys":  reformat(jsontext.ReorderRawObjects(true)),
		"later keys":   strings.NewReplacer(`"ok":`, `"later": {"a": [1]}, "ok":`, `"outcome":`, `"later":1,"outcome":`, `"role":`, `"later":null,"role":`).Replace(clean),
	} {
		r := read(t, data)
		if got := reporttest.Render(t, r, "text"); got != want {
			t.Errorf("%s gives:\n%s", name, got)
		}
		if got := reporttest.Render(t, r, "json"); !strings.Contains(got, `"expected":["a.c"],"actual":["a.c"]`) {
			t.Errorf("%s gives:\n%s", name, got)
		}
	}
}

func TestNothingIsLostOnTheWay(t *testing.T) {
	r := report.Blank("hunt")
	r.Attach("hunt", jsontext.Value(`{"seed":18446744073709551615,"a":1}`))
	r.Results = slices.Values([]report.Result{{ID: "outside", Outcome: oracles.Agree, Expected: []byte("null"), Actual: []byte("null")}})
	r.Totals = report.Tally(r.Results)
	for _, r := range []*report.Report{r, report.Blank("oracles")} {
		if want, got := reporttest.Render(t, r, "json"), reporttest.Render(t, reporttest.Store(t, r, "r.json").Report, "json"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	clean := firstRelease(t)
	edit := func(old, with string) string { return strings.Replace(clean, old, with, 1) }
	lines := strings.SplitAfter(clean, "\n")
	for _, test := range []struct{ data, want string }{
		{" \n", "r.json: the file is empty"},
		{"\xFF\xFE{\x00", "r.json: the file is UTF-16"},
		{"[]", "r.json:1: the document must be an object, not a list"},
		{"cases/a.jsonl:1: error", "with --format json"},
		{reporttest.Record("a", "b"), `r.json: "schema" is missing`},
		{`{"schema":"globoracle/report/v2","ok":"partly"}`, "a newer release may read it"},
		{`{"schema":"globoracle/report/v1"}`, `r.json: "ok" is missing`},
		{clean + clean, fmt.Sprintf("r.json:%d: more JSON follows", len(lines))},
		{strings.Join(lines[:178], ""), "r.json:179: the JSON is cut off"},
		{strings.Join(slices.Insert(slices.Clone(lines), 178, "<<<<<<< HEAD\n"), ""), "r.json:179: a merge-conflict marker"},
		{edit(`"ok": false`, `"ok": "false"`), `r.json:3: "ok" must be true or false, not a string`},
		{edit(`"ok": false`, `"ok": false, "ok": true`), `r.json:3: duplicate key "ok"`},
		{edit(`"cases": 5`, `"cases": 5.5`), `r.json:6: "corpus/cases" must be a whole number`},
		{edit(`"cases": 5`, `"cases": null`), `"corpus" counts 0 cases, and its files have 5`},
		{edit(`"message"`, `"massage"`), `problem 1 has no "message"`},
		{edit(`"line":2`, `"line":"2"`), `r.json:177: "results/3/line" must be a number`},
		{edit(`"outcome":"undeclared-divergence"`, `"Outcome":"agree"`), `r.json:179: "results": the result has no "outcome"`},
		{edit(`"results": [`, `"results": [null,`), `r.json:173: "results": the result has no "outcome"`},
		{edit(`"ok": false`, `"ok": false, "details": {"deep": `+strings.Repeat("[", 40)+strings.Repeat("]", 40)+"}"), "r.json: JSON is nested deeper"},
		{edit(`"ok": false`, `"ok": true`), `"ok" is true, and its checks and results say: replay: not ok`},
		{edit(`"ok": false`, `"ok": false, "selection": {"shard": {"index": 5, "count": 4}}`), "a shard is I/N"},
		{edit(`"status": "fail"`, `"status": "failed"`), `check "id": unknown status "failed"`},
		{edit(`"status": "fail"`, `"status": "pass"`), `has an error of the check "id", which has not failed`},
		{edit(lines[178], ""), `"totals" counts 1 as "undeclared-divergence" for "git@2.51.2", and "results" has 0`},
		{edit(lines[178], lines[178]+lines[178]), `and "results" has 2`},
		{edit(`"results"`, `"Results"`), `and "results" has 0`},
		{edit(`"ok": false`, `"ok": false, "unanswered": 7`), `"unanswered" is 7, and "results" has`},
		{edit(`"name": "git@2.51.2"`, `"name": "another"`), `"corpus" counts 5 cases, and "results" has 0 for "another"`},
		{edit(`"totals"`, `"Totals"`), `"totals" counts 0`},
	} {
		// A byte at a time, too, as a pipe may give it.
		_, whole := stored.Read("r.json", strings.NewReader(test.data), nil)
		_, slow := stored.Read("r.json", iotest.OneByteReader(strings.NewReader(test.data)), nil)
		for _, err := range []error{whole, slow} {
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		}
	}
}

// Whatever is read must render in every format, and its JSON must read again.
func FuzzRead(f *testing.F) {
	f.Add(firstRelease(f))
	f.Fuzz(func(t *testing.T, data string) {
		r, err := stored.Read("r.json", strings.NewReader(data), nil)
		if err != nil {
			return
		}
		for _, format := range render.Names() {
			reporttest.Render(t, r.Report, format)
		}
		if again := reporttest.Store(t, r.Report, "again.json"); again.Conclude() != r.Conclude() {
			t.Error("the exit status changed")
		}
	})
}

func BenchmarkRead300000Results(b *testing.B) {
	data := reporttest.Render(b, reporttest.Large(100_000), "json")
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := stored.Read("r.json", strings.NewReader(data), nil); err != nil {
			b.Fatal(err)
		}
	}
}
