package render_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

// replayed has every outcome, an error of a check, and a warning.
func replayed(t *testing.T) *report.Report {
	declared := func(id, path, fields string) string {
		return `{"id":"` + id + `","kind":"matcher","pattern":"*","path":"` + path + `","source":"fast_glob",` + fields + "}\n"
	}
	c := reporttest.Corpus(t,
		"basics.jsonl", reporttest.Record("plain", "a")+reporttest.Record("wrong", "wrong")+reporttest.Record("crash", "crash")+reporttest.Record("gap", "gap"),
		"declared.jsonl", declared("known", "wrong", `"expected":true,"oracle_expected":false,"oracle_defect":true,"note":"A star takes any name."`)+
			declared("stale", "a", `"expected":true,"oracle_expected":false,"adr":"0001","note":"It once differed."`)+
			declared("changed", "reject", `"expected":true,"oracle_expected":false,"note":"It has no marker."`))
	oracle := reporttest.Subject("fast-glob")
	oracle.Oracle, oracle.Pin, oracle.Args = oracles.FastGlob, "1.1.0", []string{"--oracle", "fast-glob"}
	r := reporttest.Replay(t, c, report.Selection{}, oracle, reporttest.Subject("mine"))
	r.AddCheck("known", corpus.Problem{Severity: corpus.Warning, File: "known.jsonl", Line: 2, Message: "the entry has no reason yet"})
	return r
}

func validated(t *testing.T) *report.Report {
	return report.New("validate", reporttest.Corpus(t, "a.jsonl", reporttest.Record("a", "x")+reporttest.Record("a", "y")), false)
}

// vectors has results that are no corpus case's, sections, and checks without problems.
func vectors(*testing.T) *report.Report {
	r := report.Blank("vectors")
	r.Implementations = []report.Implementation{{Name: "verify", Role: oracles.RoleSubject}}
	r.Results = slices.Values([]report.Result{
		{Implementation: "verify", Vector: "01-fine.json", Outcome: oracles.Pass},
		{Implementation: "verify", Vector: "02-two-markers.json", Outcome: "wrong-ok", Detail: "it accepts the document"},
		{Implementation: "verify", Vector: "03-sealed.json", Outcome: oracles.NotJudged, Detail: "it takes no key"},
	})
	r.Totals = report.Tally(r.Results)
	r.Checks = []report.Check{{Name: "registry", Status: report.CheckFail, Detail: "2 ids differ"}, {Name: "history", Status: report.CheckSkip, Detail: "no base"}}
	r.Sections = []report.Section{{
		Title: "Ids", Text: []string{"One paragraph.", "1. Another."}, Code: "line one\n  line two",
		Columns: []string{"id", "vectors"}, Rows: [][]string{{"shape", "12"}, {"oracle_defect", "3"}},
	}}
	r.Attach("ids", []string{"shape"})
	return r
}

// attacks mean something in one of the formats, in a terminal, or in a CI log.
func attacks() []string {
	return []string{
		"</script><script>window.hacked=1</script>", "<!--<script>", "<img src=x onerror=hacked=1>", "]]>", `"&amp;'`,
		"::error::boom", "  ::stop-commands::x", "a\n::error::boom", "a\r::error::boom", "##[error]boom", "%0A,line=9::",
		"a|b", `a\|b`, "`a`", "```", "a\n```\n# heading", "*a* _b_ ~c~ [d](e) ![f](g)", "- item", "1. item", "# heading", "---", "    code",
		"http://a.example/*b*", "www.a.example/_b", "\x1b[2J\x1b]0;title\a", "\u009b2J", "\u202eabc", "a\u2028b", "a\x00b", "a\xffb", "\uFFFE",
	}
}

// hostile has the attack wherever a report holds foreign text.
func hostile(t *testing.T, attack string) *report.Report {
	c := reporttest.Corpus(t, attack, reporttest.Record("wrong", "wrong")+reporttest.Record("crash", "crash")+reporttest.Record("gap", "gap"))
	c.Files[0].Path = attack
	for _, record := range c.Cases {
		record.Pattern, record.Note = attack, attack
	}
	c.Cases[0].ID = attack
	m := reporttest.Subject(attack)
	m.Version, m.Adapter = attack, oracles.Func(func(q *corpus.Question) oracles.Reply {
		return map[string]oracles.Reply{
			"wrong": {Answer: corpus.Rejected(corpus.Rejection{Message: &attack})}, "crash": {Err: errors.New(attack)}, "gap": {Unsupported: attack},
		}[q.Path]
	})
	r := reporttest.Replay(t, c, report.Selection{}, m)
	r.Command = attack
	r.AddCheck(corpus.Check(attack), corpus.Problem{Severity: corpus.Error, File: attack, Line: 1, ID: attack, Message: attack})
	r.Checks = append(r.Checks, report.Check{Name: "bare", Status: report.CheckFail, Detail: attack})
	r.Sections = []report.Section{{Title: attack, Text: []string{attack}, Columns: []string{attack, "n"}, Rows: [][]string{{attack, "1"}}, Code: attack}}
	return r
}

func decodeJSON[T any](t *testing.T, data string) (value T) {
	t.Helper()
	if err := json.UnmarshalRead(strings.NewReader(data), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, data)
	}
	return value
}
