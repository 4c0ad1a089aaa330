package report

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

// Check is the verdict of one group of rules.
type Check struct {
	Name   corpus.Check `json:"name"`
	Status CheckStatus  `json:"status"`
	Detail string       `json:"detail"`
}

// CheckStatus says how a check ended.
type CheckStatus string

// CheckSkip means that the check looked and could not judge. It is no pass.
const (
	CheckPass CheckStatus = "pass"
	CheckFail CheckStatus = "fail"
	CheckSkip CheckStatus = "skip"
)

// AddCheck records a check with what it found. Any error among that fails it.
func (r *Report) AddCheck(name corpus.Check, found ...corpus.Problem) {
	start := len(r.Problems)
	for _, problem := range found {
		problem.Check = name
		r.Problems = append(r.Problems, problem)
	}
	r.Checks = append(r.Checks, summarize(name, r.Problems[start:], false))
}

// FailedChecks returns the names of the checks that failed.
func (r *Report) FailedChecks() []corpus.Check {
	var names []corpus.Check
	for _, check := range r.Checks {
		if check.Status == CheckFail {
			names = append(names, check.Name)
		}
	}
	return names
}

func summarize(name corpus.Check, problems []corpus.Problem, strict bool) Check {
	found := map[corpus.Severity]int{}
	for _, problem := range problems {
		if problem.Check == name {
			found[problem.Severity]++
		}
	}
	check := Check{Name: name, Status: CheckPass}
	if found[corpus.Error] > 0 || strict && found[corpus.Warning] > 0 {
		check.Status = CheckFail
	}
	check.Detail = joinParts(", ", count(found[corpus.Error], "error"), count(found[corpus.Warning], "warning"))
	return check
}

// count is text.Count, and says nothing of zero.
func count(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return text.Count(n, noun)
}

func joinParts(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
