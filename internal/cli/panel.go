package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

// panelFlags add to the implementations that give their opinion.
func panelFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "subject", Usage: "also ask `NAME[@VERSION]`"},
		&cli.StringSliceFlag{Name: "subject-cmd", Usage: "also ask the adapter that `CMD` starts"},
	}
}

// withPanel runs work with the chosen oracles, then what panelFlags name, then
// the built-in subjects that are installed. --setup installs none of those last.
func withPanel[T any](c *cli.Context, options lineup.Options, chosen []lineup.Choice, work func([]*oracles.Implementation) (T, error)) (T, error) {
	named, err := choices(c)
	if err != nil {
		var none T
		return none, err
	}
	others := slices.DeleteFunc(lineup.Subjects(roster(c)), func(s lineup.Choice) bool { return slices.Contains(c.StringSlice("subject"), s.Ref.Name) })
	return withLineup(c, options, append(chosen, named...), func(opened []*oracles.Implementation) (T, error) {
		options.Setup = false
		return withLineup(c, options, others, func(subjects []*oracles.Implementation) (T, error) {
			installed := slices.DeleteFunc(subjects, func(m *oracles.Implementation) bool { return m.Unavailable != nil })
			return work(append(opened, installed...))
		})
	})
}
