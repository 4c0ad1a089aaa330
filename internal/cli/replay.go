package cli

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/known"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "put a corpus to the oracles, or to a subject, and judge the answers",
		ArgsUsage: "[PATH...]",
		Description: "PATH is a .jsonl file, a folder of them, or - for standard input; with none, the shipped corpus.\n" +
			"With no --oracle and no subject, its oracles are asked, and the project's subjects.\n\n" +
			examples("replay my/corpus --setup", "replay --subject-cmd 'python3 adapter.py' --kind ignore"),
		Flags: slices.Concat(choiceFlags(), selectionFlags(), askingFlags(), []cli.Flag{
			isolateFlag(), allowGapsFlag(),
			knownFlag("accept the subjects' divergences that `FILE` lists"),
			&cli.BoolFlag{Name: "update-known", Usage: "write the --known file from this run, keeping its reasons"},
			pruneKnownFlag(),
		}, outputFlags()),
		Action: replay,
	}
}

func replay(c *cli.Context) error {
	chosen, err := namedOnly(c)
	if err != nil {
		return err
	}
	bare := len(chosen) == 0
	if bare {
		chosen = settingsOf(c).subjects
	}
	accepted, err := readKnown(c, chosen)
	if err != nil {
		return err
	}
	in, err := loadSelected(c)
	if err != nil {
		return err
	}
	if bare {
		chosen = append(lineup.OraclesFor(roster(c), in.cases), chosen...)
	}
	table, addKnown, err := judgeCases(c, lineupOptions(c), chosen, in.Corpus, in.cases, accepted)
	if err != nil {
		return err
	}
	r := in.report("replay", table)
	addKnown(r)
	r.AddCapabilityCheck()
	addDecidingRules(c, r)
	addCauses(c, r, chosen, table)
	return emit(c, r)
}

// judgeCases puts cases of a corpus to the choices, and applies a known file, if
// there is one. addKnown gives a report that file's check.
func judgeCases(
	c *cli.Context, options lineup.Options, chosen []lineup.Choice, loaded *corpus.Corpus, cases []*corpus.Case, accepted *known.File,
) (table *oracles.Table, addKnown func(*report.Report), err error) {
	table, err = withLineup(c, options, chosen, func(opened []*oracles.Implementation) (*oracles.Table, error) {
		return coordinate(c, cases, opened)
	})
	if err != nil || accepted == nil {
		return table, func(*report.Report) {}, err
	}
	found, err := accepted.Apply(table, loaded, corpusPaths(c), c.Bool("update-known"))
	return table, func(r *report.Report) { r.AddCheck(known.Check, found...) }, err
}

func knownFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "known", Usage: usage, TakesFile: true, Action: checkWritable}
}

// readKnown returns nil if there is no --known.
func readKnown(c *cli.Context, chosen []lineup.Choice) (*known.File, error) {
	switch {
	case !c.IsSet("known") && c.Bool("update-known"):
		return nil, errors.New("--update-known needs --known FILE")
	case !c.IsSet("known"), settingsOf(c).supplied["known"] && !c.Bool("update-known") && !slices.ContainsFunc(chosen, isSubject):
		return nil, nil
	case !slices.ContainsFunc(chosen, isSubject):
		return nil, errors.New("--known needs a subject; an oracle's divergences are declared in the records")
	}
	accepted, err := known.Read(c.String("known"), c.Bool("update-known"))
	if err != nil {
		return nil, err
	}
	accepted.Prune = c.Bool("prune-known")
	for _, subject := range settingsOf(c).project.Subjects {
		accepted.OtherSubjects = append(accepted.OtherSubjects, subject.Name)
	}
	return accepted, accepted.CheckApart(corpusPaths(c))
}
