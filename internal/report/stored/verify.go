package stored

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// verify refuses a report that was cut down or edited.
func (f *file) verify(sortsPaths SortsPaths) error {
	r := &f.Report
	if shard := r.Selection.Shard; shard != (report.Shard{}) {
		if _, err := report.ParseShard(shard.String()); err != nil {
			return err
		}
	}
	if err := cmp.Or(verifyCorpus(r.Corpus), verifyChecks(r), verifyTotals(r), verifyOutcomes(r, sortsPaths), verifyCases(r)); err != nil {
		return err
	}
	if f.Unanswered == nil {
		return f.upgrade()
	}
	r.Unanswered = *f.Unanswered
	if counted := unanswered(r); counted != r.Unanswered {
		return fmt.Errorf(`"unanswered" is %d, and "results" has %d`, r.Unanswered, counted)
	}
	return verifyOK(r)
}

// unanswered is what the results give, where they are those of the run.
func unanswered(r *report.Report) int {
	if r.Results == nil || r.Command == "diff" || r.Command == "ask" {
		return r.Unanswered
	}
	return report.CountUnanswered(r.Results)
}

func verifyOK(r *report.Report) error {
	said := r.OK
	if clean := r.Conclude() == report.Clean; clean != said {
		return fmt.Errorf(`"ok" is %t, and its checks and results say: %s`, said, r.Summary())
	}
	return nil
}

func verifyCorpus(c report.Corpus) error {
	inFiles := 0
	for _, file := range c.Files {
		inFiles += file.Cases
	}
	if inFiles != c.Cases {
		return fmt.Errorf(`"corpus" counts %s, and its files have %d`, text.Count(c.Cases, "case"), inFiles)
	}
	return nil
}

func verifyChecks(r *report.Report) error {
	statuses := []report.CheckStatus{report.CheckPass, report.CheckFail, report.CheckSkip}
	for _, check := range r.Checks {
		if !slices.Contains(statuses, check.Status) {
			return fmt.Errorf("check %q: %w", check.Name, text.Unknown("status", string(check.Status), statuses))
		}
	}
	failed := r.FailedChecks()
	for i, problem := range r.Problems {
		if problem.Message == "" {
			return fmt.Errorf(`problem %d has no "message"`, i+1)
		}
		if problem.Severity == corpus.Error && !slices.Contains(failed, problem.Check) {
			return fmt.Errorf(`"problems" has an error of the check %q, which has not failed in "checks"`, problem.Check)
		}
	}
	return nil
}

func verifyTotals(r *report.Report) error {
	counted := report.Tally(r.EachResult())
	for _, side := range []map[string]report.Counts{r.Totals, counted} {
		for _, name := range slices.Sorted(maps.Keys(side)) {
			for _, outcome := range slices.Sorted(maps.Keys(side[name])) {
				if said, found := r.Totals[name][outcome], counted[name][outcome]; said != found {
					return fmt.Errorf(`"totals" counts %d as %q for %q, and "results" has %d`, said, outcome, name, found)
				}
			}
		}
	}
	return nil
}

// verifyCases finds results that were taken out together with their totals.
func verifyCases(r *report.Report) error {
	if r.Command != "replay" && r.Command != "release" || !reflect.ValueOf(r.Selection).IsZero() {
		return nil // only these ask everybody every case
	}
	for _, m := range r.Implementations {
		held := 0
		for _, n := range r.Totals[m.Name] {
			held += n
		}
		if held < r.Corpus.Cases {
			return fmt.Errorf(`"corpus" counts %s, and "results" has %d for %q`, text.Count(r.Corpus.Cases, "case"), held, m.Name)
		}
	}
	return nil
}
