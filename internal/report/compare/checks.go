package compare

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
)

// compareChecks fails each check that newly fails, has a new error, or judges no more.
func compareChecks(r, before, after *report.Report) {
	for _, check := range after.Checks {
		found := newErrors(before, after, check.Name)
		if len(found) == 0 && check.Status == report.CheckFail && statusOf(before, check.Name) != report.CheckFail {
			found = append(found, corpus.Problem{Severity: corpus.Error, Message: "the check newly fails: " + check.Detail})
		}
		if len(found) > 0 {
			r.AddCheck(check.Name, found...)
		}
	}
	for _, check := range before.Checks {
		if now := statusOf(after, check.Name); check.Status != report.CheckSkip && (now == report.CheckSkip || now == notRun) {
			r.AddCheck(check.Name, corpus.Problem{Severity: corpus.Error, Message: fmt.Sprintf("the check was %q in the old report, and is %q in the new", check.Status, now)})
		}
	}
}

const notRun report.CheckStatus = "absent"

func statusOf(r *report.Report, name corpus.Check) report.CheckStatus {
	if i := slices.IndexFunc(r.Checks, func(c report.Check) bool { return c.Name == name }); i >= 0 {
		return r.Checks[i].Status
	}
	return notRun
}

// newErrors leaves lines aside, as an edit above a problem moves it.
func newErrors(before, after *report.Report, name corpus.Check) []corpus.Problem {
	anyLine := func(p corpus.Problem) corpus.Problem {
		p.Line, p.Message = 0, lineMention.ReplaceAllString(p.Message, "")
		return p
	}
	had := map[corpus.Problem]int{}
	for _, problem := range before.Problems {
		if problem.Check == name {
			had[anyLine(problem)]++
		}
	}
	var found []corpus.Problem
	for _, problem := range after.Problems {
		if problem.Check != name || problem.Severity != corpus.Error {
			continue
		}
		if had[anyLine(problem)]--; had[anyLine(problem)] < 0 {
			found = append(found, problem)
		}
	}
	return found
}

var lineMention = regexp.MustCompile(`(line |\.jsonl:)\d+`)

// checkAnswered fails a new run that had nothing to compare, even if the old one was no better.
func checkAnswered(r, after *report.Report) {
	var found []corpus.Problem
	for _, objection := range after.Objections() {
		found = append(found, corpus.Problem{Severity: corpus.Error, Message: "in the new report: " + objection.Title})
	}
	if len(found) > 0 {
		r.AddCheck("answered", found...)
	}
}
