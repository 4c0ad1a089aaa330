package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/hunt"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// addCauses groups each subject's divergences by likely cause, if it has many. The
// table's columns are the choices. It installs nothing, and changes no outcome.
func addCauses(c *cli.Context, r *report.Report, chosen []lineup.Choice, table *oracles.Table) {
	if c.String("format") == "json" {
		return // the causes of shards could not be merged into those of the whole run
	}
	options, grouping := lineupOptions(c), hunt.Grouping{}
	options.Setup, options.Isolate = false, false
	for column, subject := range table.Implementations {
		if cases := hunt.ManyDivergences(table, column); cases != nil {
			again := append([]lineup.Choice{chosen[column]}, lineup.OraclesFor(roster(c), cases)...)
			// If they cannot be opened, there is only no grouping.
			grouping[subject.Name], _ = withLineup(c, options, again, func(opened []*oracles.Implementation) (hunt.Causes, error) {
				return hunt.CausesOf(c.Context, opened[0], opened[1:], cases), nil
			})
		}
	}
	grouping.AddTo(r)
}
