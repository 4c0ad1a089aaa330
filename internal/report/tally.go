package report

import (
	"iter"
	"slices"
)

// EachResult is Results, and yields nothing where nothing was asked.
func (r *Report) EachResult() iter.Seq[Result] {
	if r.Results == nil {
		return func(func(Result) bool) {}
	}
	return r.Results
}

// SetResults gives the report a list of results, and their totals.
func (r *Report) SetResults(results []Result) {
	r.Results = slices.Values(results)
	r.Totals, r.Unanswered = Tally(r.Results), CountUnanswered(r.Results)
}

// Tally counts results as Totals does.
func Tally(results iter.Seq[Result]) map[string]Counts {
	totals := map[string]Counts{}
	for result := range results {
		if totals[result.Implementation] == nil {
			totals[result.Implementation] = Counts{}
		}
		totals[result.Implementation][result.Outcome]++
	}
	return totals
}
