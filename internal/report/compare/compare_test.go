package compare_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/compare"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

// run is a report of the results that "file id implementation outcome" spell.
// An empty outcome stands for no result.
func run(lines ...string) *report.Report {
	r := report.Blank("replay")
	var results []report.Result
	for i, line := range lines {
		if words := strings.Fields(line); len(words) == 4 {
			result := report.Result{File: words[0], Line: i + 1, ID: words[1], Implementation: words[2], Outcome: oracles.Outcome(words[3])}
			yes, no := []byte("true"), []byte("false")
			if result.Expected = yes; result.Outcome == oracles.Agree {
				result.Actual = yes
			} else if result.Outcome == oracles.Known {
				result.Declared, result.Actual = no, no
			} else if result.Outcome == oracles.Undeclared {
				result.Actual = no
			}
			results = append(results, result)
		}
	}
	r.SetResults(results)
	for _, name := range slices.Sorted(maps.Keys(r.Totals)) {
		r.Implementations = append(r.Implementations, report.Implementation{Name: name, Version: "1"})
	}
	return r
}

type difference struct {
	status report.Status
	text   string
	Counts map[string]int `json:"counts"`
}

func diff(t *testing.T, before, after *report.Report, options compare.Options) (d difference) {
	t.Helper()
	r, err := compare.Reports(reporttest.Store(t, before, "old.json"), reporttest.Store(t, after, "new.json"), options)
	if err != nil {
		t.Fatal(err)
	}
	again := reporttest.Store(t, r, "diff.json")
	details, err := json.Marshal(again.Details["diff"])
	if err == nil {
		err = json.Unmarshal(details, &d)
	}
	if err != nil {
		t.Fatal(err)
	}
	d.status, d.text = r.Conclude(), reporttest.Render(t, r, "text")
	return d
}

func TestEveryChangeOfOutcome(t *testing.T) {
	outcomes := []string{"agree", "known-divergence", "undeclared-divergence", "error", "not-judged", "skipped", ""}
	// A row for each old outcome, and a column for each new one.
	table := [][]string{
		{"unchanged", "changed", "newly-failing", "newly-failing", "lost", "lost", "lost"},
		{"fixed", "unchanged", "newly-failing", "newly-failing", "lost", "lost", "lost"},
		{"fixed", "changed", "still-failing", "newly-failing", "lost", "lost", "lost"},
		{"fixed", "changed", "changed", "still-failing", "lost", "lost", "lost"},
		{"changed", "changed", "newly-failing", "newly-failing", "unchanged", "changed", "removed"},
		{"changed", "changed", "newly-failing", "newly-failing", "new-gap", "unchanged", "unchanged"},
		{"added", "added", "newly-failing", "newly-failing", "new-gap", "unchanged"},
	}
	statuses := map[string]report.Status{"newly-failing": report.Findings, "lost": report.Findings, "new-gap": report.Gaps}
	for i, row := range table {
		for j, want := range row {
			d := diff(t, run("f z m agree", "f a m "+outcomes[i]), run("f z m agree", "f a m "+outcomes[j]), compare.Options{})
			counts := map[string]int{"unchanged": 1}
			if counts[want]++; !maps.Equal(d.Counts, counts) || d.status != statuses[want] {
				t.Errorf("%q to %q: %v and status %d, want %s", outcomes[i], outcomes[j], d.Counts, d.status, want)
			}
		}
	}
}

func TestANewRunWithNoAnswerNeverPasses(t *testing.T) {
	for _, outcome := range []string{"skipped", "not-judged", "error"} {
		d := diff(t, run("f a m "+outcome), run("f a m "+outcome), compare.Options{})
		if d.status != report.Findings || !strings.Contains(d.text, "in the new report: no answer at all") {
			t.Errorf("%s: status %d:\n%s", outcome, d.status, d.text)
		}
	}
}

func TestACaseIsFollowedWhereverItMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var before, after []string
	for i := range 200 {
		outcome := []string{"agree", "error"}[random.IntN(2)]
		before = append(before, fmt.Sprintf("a case-%d m %s", i, outcome))
		after = append(after, fmt.Sprintf("%c case-%d m %s", 'a'+random.IntN(2), i, outcome))
	}
	// One id in two files is two cases.
	before, after = append(before, "a twin m agree", "b twin m error"), append(after, "b twin m error", "a twin m agree")
	random.Shuffle(len(after), func(i, j int) { after[i], after[j] = after[j], after[i] })
	if d := diff(t, run(before...), run(after...), compare.Options{}); d.Counts["unchanged"]+d.Counts["still-failing"] != len(before) || d.status != report.Clean {
		t.Errorf("got %v", d.Counts)
	}
}

func TestAVersionSucceedsAnother(t *testing.T) {
	before, after := run("f a git@1 error"), run("f a git@2 agree")
	after.Implementations[0].Version, after.Implementations[0].SHA256 = "2", "0123456789abcdef"
	d := diff(t, before, after, compare.Options{})
	for _, want := range []string{"git@2 version 1 2", "git@2 sha256 - 0123456789ab ", "f:1 a git@2 error agree"} {
		if !strings.Contains(strings.Join(strings.Fields(d.text), " "), want) {
			t.Errorf("no %q in:\n%s", want, d.text)
		}
	}
	if d := diff(t, before, run("f a git@2 agree", "f a git@3 agree"), compare.Options{}); d.Counts["lost"] != 1 {
		t.Errorf("with two candidates, got %v", d.Counts)
	}
}

func TestAllowRemovedExcusesOnlyTheCorpus(t *testing.T) {
	for name, test := range map[string]struct {
		lines     []string
		hash      string
		selection report.Selection
		want      report.Status
	}{
		"a case is gone":            {[]string{"f a m agree", "f a n agree"}, "new", report.Selection{}, report.Clean},
		"the corpus is the same":    {[]string{"f a m agree", "f a n agree"}, "", report.Selection{}, report.Findings},
		"less is selected":          {[]string{"f a m agree", "f a n agree"}, "new", report.Selection{IDs: []string{"a"}}, report.Findings},
		"an implementation is gone": {[]string{"f a m agree", "f b m agree"}, "new", report.Selection{}, report.Findings},
		"a case is skipped":         {[]string{"f a m agree", "f a n agree", "f b m skipped"}, "new", report.Selection{}, report.Findings},
	} {
		after := run(test.lines...)
		after.Corpus.SHA256, after.Selection = test.hash, test.selection
		if d := diff(t, run("f a m agree", "f a n agree", "f b m agree"), after, compare.Options{AllowRemoved: true}); d.status != test.want {
			t.Errorf("%s: status %d, want %d", name, d.status, test.want)
		}
	}
}

func TestChecks(t *testing.T) {
	with := func(status report.CheckStatus, messages ...string) *report.Report {
		r := run()
		for i, message := range messages {
			r.Problems = append(r.Problems, corpus.Problem{Check: "id", Severity: corpus.Error, Line: i + len(messages), Message: message})
		}
		if status != "" {
			r.Checks = []report.Check{{Name: "id", Status: status, Detail: "its detail"}}
		}
		return r
	}
	for _, test := range []struct {
		before, after *report.Report
		status        report.Status
		says          string
	}{
		{with("pass"), with("fail", "x"), report.Findings, "id error: x"},
		{with("pass"), with("fail"), report.Findings, "newly fails: its detail"},
		{with("fail", "x"), with("fail", "x", "y"), report.Findings, "id error: y"},
		{with("fail", "x"), with("fail", "x", "x"), report.Findings, "id error: x"},
		{with("fail", "x", "as on line 3"), with("fail", "as on line 2"), report.Clean, "diff: ok"},
		{with("fail", "x"), with("pass"), report.Clean, "Fixed checks"},
		{with("pass"), with("skip"), report.Findings, `is "skip" in the new`},
		{with("fail", "x"), with(""), report.Findings, `is "absent" in the new`},
		{with("skip"), with(""), report.Clean, "diff: ok"},
	} {
		if d := diff(t, test.before, test.after, compare.Options{}); d.status != test.status || !strings.Contains(d.text, test.says) {
			t.Errorf("want status %d and %q, got %d:\n%s", test.status, test.says, d.status, d.text)
		}
	}
}
