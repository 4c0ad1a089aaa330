package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

const rosterKey = "roster"

// roster returns the implementations that this run knows by name.
func roster(c *cli.Context) registry.Registry { return c.App.Metadata[rosterKey].(registry.Registry) }

// oraclesThat returns the oracles at their pins that are wanted.
func oraclesThat(c *cli.Context, wanted func(*oracles.Reference) bool) []lineup.Choice {
	return slices.DeleteFunc(lineup.Oracles(roster(c)), func(o lineup.Choice) bool { return !wanted(o.Ref.Reference) })
}
