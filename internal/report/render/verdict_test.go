package render_test

import (
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

func TestNoFormatShowsAFailedRunAsGreen(t *testing.T) {
	red := map[string]string{
		"text": "replay: not ok", "json": `"ok": false`, "junit": `<failure type="verdict"`,
		"github": "::error ", "markdown": "## globoracle replay: not ok", "html": `verdict finding">not ok`,
	}
	replay := func(records string, allowGaps bool) *report.Report {
		r := reporttest.Replay(t, reporttest.Corpus(t, "a.jsonl", records), report.Selection{}, reporttest.Subject("mine"))
		r.AllowGaps, r.Checks, r.Problems = allowGaps, nil, []corpus.Problem{} // so that no check fails it
		return r
	}
	gap := reporttest.Record("gap", "gap")
	for why, r := range map[string]*report.Report{"no answer at all": replay(gap, true), "1 gap": replay(reporttest.Record("a", "a")+gap, false)} {
		for _, format := range render.Names() {
			want := []string{red[format], why, "1 unanswered"}
			if format == "json" {
				want = []string{red[format], `"unanswered": 1`}
			}
			got := reporttest.Render(t, r, format)
			for _, words := range want {
				if words == "" || !strings.Contains(got, words) {
					t.Errorf("%s: no %q in:\n%.2000s", format, words, got)
				}
			}
		}
	}
}

func TestEveryFormatSaysWhyAShardWithoutAnswersPasses(t *testing.T) {
	r := report.Blank("replay")
	r.Selection.Shard = report.Shard{Index: 1, Count: 2}
	r.SetResults([]report.Result{{File: "a.jsonl", Line: 1, ID: "a", Implementation: "mine", Outcome: oracles.Skipped, Reason: "platform"}})
	for _, format := range render.Names() {
		if got := reporttest.Render(t, r, format); !r.OK || format != "json" && !strings.Contains(got, "only the merged report can say") {
			t.Errorf("%s: ok is %t, with:\n%.2000s", format, r.OK, got)
		}
	}
}
