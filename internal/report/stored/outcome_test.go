package stored_test

import (
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/stored"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

// reread stores one result, with the totals and the verdict that fit it, and reads it again.
func reread(t *testing.T, result report.Result, sorts bool) error {
	r := report.Blank("replay")
	r.Implementations = []report.Implementation{{Name: result.Implementation}}
	r.SetResults([]report.Result{result})
	_, err := stored.Read("r.json", strings.NewReader(reporttest.Render(t, r, "json")), func(report.Implementation) bool { return sorts })
	return err
}

func TestOnlyTheJudgesOutcomeIsRead(t *testing.T) {
	open, at1, at2 := corpus.Rejected(corpus.Rejection{}), corpus.Rejected(corpus.Rejection{Offset: new(1)}), corpus.Rejected(corpus.Rejection{Offset: new(2)})
	for kind, answers := range map[corpus.Kind][]corpus.Answer{
		corpus.Matcher:          {corpus.Verdict(true), corpus.Verdict(false), open, at1, at2},
		corpus.MatchPaths:       {corpus.Paths(nil), corpus.Paths([]string{"a", "\xFF"}), corpus.Paths([]string{"\xFF", "a"})},
		corpus.MatchPathIndices: {corpus.Indices(nil), corpus.Indices([]int{0, 1}), corpus.Indices([]int{1, 0})},
		corpus.AbsolutePattern:  {corpus.Outside(), corpus.Rewrite("a"), corpus.Rewrite("rejected"), open},
	} {
		for _, expected := range answers {
			for _, declared := range append(answers, corpus.Answer{}) {
				for _, actual := range answers {
					c := &corpus.Case{ID: "a", Question: corpus.Question{Kind: kind, Pattern: "/a", BasePath: "/"}, Expected: expected}
					for _, sorts := range []bool{false, true} {
						m := &oracles.Implementation{Name: "m", SortsPaths: sorts, Known: func(*corpus.Case) corpus.Answer { return declared }}
						tryEachOutcome(t, report.NewResult(c, m, m.Judge(c, oracles.Reply{Answer: actual})), sorts)
					}
				}
			}
		}
	}
}

func tryEachOutcome(t *testing.T, result report.Result, sorts bool) {
	judged := result.Outcome
	// Where two values read "rejected", the report does not say whether they are the same.
	ambiguous := strings.Count(string(result.Expected)+string(result.Declared)+string(result.Actual), "rejected") > 1 &&
		(result.Declared != nil || strings.Contains(string(result.Question), string(corpus.AbsolutePattern)))
	for _, result.Outcome = range append(oracles.Outcomes(), oracles.Pass) {
		if err := reread(t, result, sorts); result.Outcome == judged && err != nil || result.Outcome != judged && err == nil && !ambiguous {
			t.Fatalf("%s, stored as %s: expected %s, declared %s, actual %s: got %v", judged, result.Outcome, result.Expected, result.Declared, result.Actual, err)
		}
	}
}

func TestAGoodOutcomeNeedsSomethingBehindIt(t *testing.T) {
	yes := []byte("true")
	for want, result := range map[string]report.Result{
		`it has no "actual"`:          {Outcome: oracles.Agree, Expected: yes},
		"expected nothing":            {Outcome: oracles.Agree, Actual: yes},
		"a reason for having no":      {Outcome: oracles.Agree, Expected: yes, Actual: yes, Reason: "timed out"},
		"the question that only":      {Outcome: oracles.NotJudged, Reason: "timed out", Question: []byte("{}")},
		`pass: ""`:                    {Outcome: oracles.Pass, Expected: yes},
		`pass: "differential: f(x) `:  {Outcome: oracles.Pass, Detail: "differential: f(x) must"},
		`pass: "expected acceptance;`: {Outcome: oracles.Pass, Vector: "01.json", Detail: "expected acceptance; the verifier refused"},
	} {
		if err := reread(t, result, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
