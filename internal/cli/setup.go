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
		Description: "With no name, the pinned oracles and the project's subjects; with all, the oracles and every built-in subject.\n" +
			"A Rust crate also takes NAME@./CHECKOUT. The cache is GLOBORACLE_CACHE, or else in the user's cache folder.\n\n" +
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
	project, references := settingsOf(c), installable(lineup.Oracles(roster(c)))
	if !c.Args().Present() {
		return append(references, installable(project.subjects)...), nil
	}
	return parseChoices(c, c.Args().Slice(), project.subjectNamed, append(references, lineup.Subjects(roster(c))...))
}

// installable leaves out what setup cannot supply, and so must not fail for: the
// host's own library, and a project's command, which may not be built yet.
func installable(choices []lineup.Choice) []lineup.Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(choice lineup.Choice) bool { return choice.Ref.Recipe == nil })
}
