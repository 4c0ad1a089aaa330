package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func setupCommand() *cli.Command {
	return &cli.Command{
		Name:      "setup",
		Usage:     "install oracles or subjects into the cache",
		ArgsUsage: "[NAME[@VERSION]...]",
		Description: "With no name, the three pinned oracles; with all, every subject too. A Rust crate also takes NAME@./CHECKOUT.\n" +
			"The cache is GLOBORACLE_CACHE, or else in the user's cache folder.\n\n" +
			examples("setup", "setup all", "setup git@2.51.2 ripgrep"),
		Flags:  []cli.Flag{gitFlag()},
		Action: setup,
	}
}

func setup(c *cli.Context) error {
	chosen, err := namedChoices(c)
	if err != nil {
		return err
	}
	options := lineupOptions(c)
	options.Setup = true
	// Opening each one shows that what was installed also starts.
	status, err := withLineup(c, options, chosen, func(opened []*oracles.Implementation) (status report.Status, _ error) {
		for _, m := range opened {
			if err := m.Problem(); err == nil {
				fmt.Fprintln(c.App.Writer, text.Plain(report.Describe(m).Label()), "is ready")
			} else if status = report.Findings; c.Err() == nil {
				complain(c.App.ErrWriter, err)
			}
		}
		return status, nil
	})
	if err != nil {
		return err
	}
	return status
}

func namedChoices(c *cli.Context) ([]lineup.Choice, error) {
	if !c.Args().Present() {
		return lineup.Oracles(roster(c)), nil
	}
	return parseChoices(c, c.Args().Slice(), lineup.Subject, slices.Concat(lineup.Oracles(roster(c)), lineup.Subjects(roster(c))))
}
