package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

// panelFlags add to the implementations that give their opinion.
func panelFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "subject", Usage: "also ask `NAME[@VERSION]`"},
		&cli.StringSliceFlag{Name: "subject-cmd", Usage: "also ask the adapter that `CMD` starts"},
	}
}

// withPanel runs work with the chosen oracles, then the named subjects, then all
// else that is installed and may have an opinion. --setup installs none of those last.
func withPanel[T any](
	c *cli.Context, options lineup.Options, chosen []lineup.Choice, cases []*corpus.Case, work func([]*oracles.Implementation) (T, error),
) (T, error) {
	named, err := choices(c)
	if err != nil {
		var none T
		return none, err
	}
	chosen = slices.Concat(chosen, slices.DeleteFunc(named, func(n lineup.Choice) bool { return !isSubject(n) }))
	others := slices.DeleteFunc(append(lineup.Oracles(roster(c)), lineup.Subjects(roster(c))...), func(other lineup.Choice) bool {
		return slices.ContainsFunc(chosen, func(o lineup.Choice) bool { return o.Ref.String() == other.Ref.String() }) ||
			!slices.ContainsFunc(cases, func(c *corpus.Case) bool { return mayOpine(other.Ref, c.Kind) })
	})
	return withLineup(c, options, chosen, func(opened []*oracles.Implementation) (T, error) {
		options.Setup = false
		return withLineup(c, options, others, func(more []*oracles.Implementation) (T, error) {
			for _, m := range more {
				if m.Named = false; m.Unavailable == nil {
					opened = append(opened, m)
				}
			}
			return work(opened)
		})
	})
}

// mayOpine also holds for one whose kinds only its greeting tells.
func mayOpine(ref registry.Ref, kind corpus.Kind) bool {
	switch {
	case ref.Reference != nil && ref.Reference.Kinds != nil:
		return slices.Contains(ref.Reference.Kinds, kind) || slices.Contains(ref.Reference.Opines, kind)
	case ref.Driver != nil:
		return slices.Contains(ref.Driver.Kinds, kind)
	}
	return true
}
