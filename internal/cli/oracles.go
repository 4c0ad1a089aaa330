package cli

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func oraclesCommand() *cli.Command {
	return &cli.Command{
		Name:        "oracles",
		Usage:       "show what is installed, its version against its pin, and how to get what is missing",
		Description: examples("oracles", "oracles --format json"),
		Flags:       append([]cli.Flag{gitFlag()}, outputFlags()...),
		Action:      listOracles,
	}
}

func listOracles(c *cli.Context) error {
	chosen := slices.Concat(lineup.Oracles(roster(c)), lineup.Subjects(roster(c)))
	r, err := withLineup(c, lineupOptions(c), chosen, func(opened []*oracles.Implementation) (*report.Report, error) {
		r := report.Blank("oracles")
		section := report.Section{Title: "Implementations", Columns: []string{"name", "role", "what", "version", "pin", "state"}}
		for i, m := range opened {
			d := report.Describe(m)
			r.Implementations = append(r.Implementations, d)
			section.Rows = append(section.Rows, []string{d.Name, string(d.Role), chosen[i].Ref.About, cmp.Or(d.Version, "-"), d.Pin, state(d)})
		}
		r.Sections = append(r.Sections, section)
		return r, nil
	})
	if err != nil {
		return err
	}
	return emit(c, r)
}

func state(d report.Implementation) string {
	switch {
	case d.Problem != "":
		return d.Problem
	case d.OffPin():
		return "off its pin; run: globoracle setup " + d.Name
	}
	return "ready"
}
