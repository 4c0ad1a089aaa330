package stored

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
)

// checkBuilds warns that shards ran different builds of one version. That is no
// error, as jobs that each compile an oracle need not get the same bytes.
const checkBuilds corpus.Check = "builds"

func mergeChecks(whole *report.Report, parts []Report) {
	// Every shard checks the whole corpus, and those problems lie in the order of its lines.
	ofRun := func(name corpus.Check) bool { return !slices.Contains(corpus.Checks(), name) }
	whole.Checks = slices.DeleteFunc(slices.Clone(whole.Checks), func(c report.Check) bool { return ofRun(c.Name) })
	whole.Problems = slices.DeleteFunc(slices.Clone(whole.Problems), func(p corpus.Problem) bool { return ofRun(p.Check) })
	for _, check := range parts[0].Checks {
		if check.Name == report.CheckCapabilities {
			whole.AddCapabilityCheck() // a shard has seen only some of a kind's cases
		} else if ofRun(check.Name) {
			mergeCheck(whole, parts, check.Name)
		}
	}
	if warnings := differentBuilds(parts); len(warnings) > 0 {
		whole.AddCheck(checkBuilds, warnings...)
	}
}

// mergeCheck keeps what any shard found, once, and the worst status.
func mergeCheck(whole *report.Report, parts []Report, name corpus.Check) {
	problems := problemsOf(parts[0], name)
	seen, common := map[corpus.Problem]bool{}, len(problems)
	for _, problem := range problems {
		seen[problem] = true
	}
	worst := checkOf(parts[0], name)
	for _, part := range parts[1:] {
		for _, problem := range problemsOf(part, name) {
			if !seen[problem] {
				seen[problem], problems = true, append(problems, problem)
			}
		}
		if check := checkOf(part, name); badness(check.Status) > badness(worst.Status) {
			worst = check
		}
	}
	if len(problems) == common {
		whole.Checks, whole.Problems = append(whole.Checks, worst), append(whole.Problems, problems...)
		return
	}
	rank := fileRanks(whole)
	slices.SortStableFunc(problems, func(a, b corpus.Problem) int {
		return cmp.Or(rank[a.File]-rank[b.File], cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	whole.AddCheck(name, problems...)
	whole.Checks[len(whole.Checks)-1].Status = worst.Status
}

func badness(status report.CheckStatus) int {
	return slices.Index([]report.CheckStatus{report.CheckPass, report.CheckSkip, report.CheckFail}, status)
}

// checkOf relies on oneRun, which has seen that all shards ran the same checks.
func checkOf(part Report, name corpus.Check) report.Check {
	return part.Checks[slices.IndexFunc(part.Checks, func(c report.Check) bool { return c.Name == name })]
}

func problemsOf(part Report, name corpus.Check) []corpus.Problem {
	return slices.DeleteFunc(slices.Clone(part.Problems), func(p corpus.Problem) bool { return p.Check != name })
}

func differentBuilds(parts []Report) []corpus.Problem {
	var warnings []corpus.Problem
	for i, m := range parts[0].Implementations {
		if at := slices.IndexFunc(parts, func(part Report) bool { return part.Implementations[i].SHA256 != m.SHA256 }); at >= 0 {
			warnings = append(warnings, corpus.Problem{Severity: corpus.Warning, Message: fmt.Sprintf(
				"the shards ran different builds of %s: sha256 %.12s in shard 1, and %.12s in shard %d",
				m.Label(), m.SHA256, parts[at].Implementations[i].SHA256, at+1)})
		}
	}
	return warnings
}
