package conform

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/conform/convert"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// Options say what is under test. With neither Command nor Subject, it is the
// built-in conversions, and for a scenario the case's own oracle.
type Options struct {
	Command     []string       // converts every case
	TreeCommand []string       // prints the tree of a document, for the cases that compare trees
	Subject     *lineup.Choice // converts the scenarios
	Lineup      lineup.Options
	Jobs        int // zero means one for each processor
	Scoreboard  bool
}

// Run tries every case of a cohort. For a refused cohort it starts nothing.
func Run(ctx context.Context, c *cohort.Cohort, options Options) (*report.Report, error) {
	r := c.Report("conform")
	if !c.Admitted() {
		return r, nil
	}
	if options.Subject != nil && !slices.ContainsFunc(c.Cases, func(k *cohort.Case) bool { return k.Pair().IsScenario() }) {
		return nil, errors.New("the cohort has no scenario, so the subject would be asked nothing")
	}
	options.Lineup.Timeout = cmp.Or(options.Lineup.Timeout, lineup.DefaultTimeout)
	l, err := lineup.New(options.Lineup)
	if err != nil {
		return nil, err
	}
	defer l.Close()
	players := &cast{options: options, lineup: l, opened: map[string]*converter{}}
	results := tryAll(ctx, players, c.Cases)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	addResults(r, players.order, results)
	if options.Scoreboard {
		addScoreboard(r, c.Cases, results)
	}
	return r, nil
}

func tryAll(ctx context.Context, players *cast, cases []*cohort.Case) []report.Result {
	results := make([]report.Result, len(cases))
	group := parallel.New(players.options.Jobs)
	for i, c := range cases {
		t, tested := players.assign(ctx, c)
		group.Go(func() { results[i] = newResult(c, tested, t.run(ctx)) })
	}
	group.Wait()
	return results
}

func newResult(c *cohort.Case, tested string, err error) report.Result {
	result := report.Result{File: c.Origin.File, Line: 1, ID: c.Origin.ID, Implementation: tested, Outcome: oracles.Pass, Detail: string(c.Property)}
	if err == nil {
		return result
	}
	result.Detail += ": " + err.Error()
	if gap, ok := errors.AsType[convert.GapError](err); ok {
		result.Outcome, result.Reason = oracles.NotJudged, gap.Error()
	} else if errors.As(err, new(violation)) {
		result.Outcome = oracles.Failed
	} else {
		result.Outcome, result.Reason = oracles.Error, err.Error()
	}
	return result
}

func addResults(r *report.Report, converters []*converter, results []report.Result) {
	r.Host = report.ThisHost()
	for _, c := range converters {
		r.Implementations = append(r.Implementations, c.Implementation)
	}
	r.SetResults(results)
}
