// Package compare tells what changed between two runs' reports. Its answer is a
// report too, whose findings are the regressions.
package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/stored"
)

// Options say what is no regression.
type Options struct {
	// AllowRemoved accepts that a case is gone, if the corpus alone can be why.
	AllowRemoved bool
}

// details is the "diff" key of a report's details.
type details struct {
	Counts  map[kind]int `json:"counts"`
	Inputs  []input      `json:"inputs"`
	Changes []change     `json:"changes"`
}

// Reports compares an old report with a new one of the same command.
func Reports(before, after stored.Report, options Options) (*report.Report, error) {
	if before.Command != after.Command {
		return nil, fmt.Errorf("%s is a report of %q and %s one of %q; only runs of one command compare", before.Name, before.Command, after.Name, after.Command)
	}
	renamed := successors(before.Implementations, after.Implementations)
	d := compareResults(before.Report, after.Report, renamed, options)
	d.Inputs = changedInputs(before.Report, after.Report, renamed)

	r := report.Blank("diff")
	r.Corpus, r.Host, r.Selection = after.Corpus, after.Host, after.Selection
	var results []report.Result
	for _, c := range d.Changes {
		if c.Kind == newlyFailing || c.Kind == lost || c.Kind == newGap {
			results = append(results, c.result())
		}
	}
	r.SetResults(results)
	r.Unanswered = after.Unanswered // its own results are only the regressions
	r.Implementations = involved(r.Totals, slices.Concat(after.Implementations, before.Implementations))
	compareChecks(r, before.Report, after.Report)
	checkAnswered(r, after.Report)
	r.Sections = sections(d, before.Report, after.Report)
	r.Attach("diff", d)
	return r, nil
}

func compareResults(before, after *report.Report, renamed map[string]string, options Options) details {
	d := details{Counts: map[kind]int{}}
	mayRemove := options.AllowRemoved && before.Corpus.SHA256 != after.Corpus.SHA256 && before.Selection.String() == after.Selection.String()
	pair(before.EachResult(), after.EachResult(), renamed, func(was, now *numbered) {
		k := classify(was, now)
		if k == lost && now == nil && mayRemove && len(after.Totals[was.Implementation]) > 0 {
			k = removed
		}
		if d.Counts[k]++; k != unchanged && k != stillFailing && k != added {
			d.Changes = append(d.Changes, newChange(k, was, now))
		}
	})
	// In the new report's order, then what only the old one has.
	slices.SortStableFunc(d.Changes, func(a, b change) int { return cmp.Or(absent(a)-absent(b), a.latest.at-b.latest.at) })
	return d
}

func absent(c change) int {
	if c.New == nil {
		return 1
	}
	return 0
}

// involved describes each implementation that has a total, without the counts of its own run.
func involved(totals map[string]report.Counts, candidates []report.Implementation) []report.Implementation {
	var found []report.Implementation
	for _, m := range candidates {
		if totals[m.Name] != nil && !slices.ContainsFunc(found, func(earlier report.Implementation) bool { return earlier.Name == m.Name }) {
			m.Skipped, m.SkippedByFile, m.Capabilities = nil, nil, nil
			found = append(found, m)
		}
	}
	return found
}
