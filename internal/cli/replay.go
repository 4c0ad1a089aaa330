package cli

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/known"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "put a corpus to the oracles, or to a subject, and judge the answers",
		ArgsUsage: "[PATH...]",
		Description: "PATH is a .jsonl file, a folder of them, or - for standard input; with none, the shipped corpus.\n" +
			"With no --oracle and no subject, the three oracles are asked.\n\n" +
			examples("replay my/corpus --setup", "replay --subject-cmd 'python3 adapter.py' --kind ignore"),
		Flags: slices.Concat(choiceFlags(), selectionFlags(), askingFlags(), []cli.Flag{
			isolateFlag(), allowGapsFlag(),
			knownFlag("accept the subjects' divergences that `FILE` lists"),
			&cli.BoolFlag{Name: "update-known", Usage: "write the --known file from this run, keeping its reasons"},
		}, outputFlags()),
		Action: replay,
	}
}

func replay(c *cli.Context) error {
	chosen, err := choices(c)
	if err != nil {
		return err
	}
	accepted, err := readKnown(c, chosen)
	if err != nil {
		return err
	}
	in, err := loadSelected(c)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		chosen = lineup.OraclesFor(roster(c), in.cases)
	}
	table, err := withLineup(c, lineupOptions(c), chosen, func(opened []*oracles.Implementation) (*oracles.Table, error) {
		return coordinate(c, in.cases, opened)
	})
	var gone []corpus.Problem
	if err == nil && accepted != nil {
		gone, err = accepted.Apply(table, in.Corpus, c.Args().Slice(), c.Bool("update-known"))
	}
	if err != nil {
		return err
	}
	r := in.report("replay", table)
	if accepted != nil {
		r.AddCheck(known.Check, gone...)
	}
	r.AddCapabilityCheck()
	return emit(c, r)
}

func knownFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "known", Usage: usage, TakesFile: true, Action: checkWritable}
}

// readKnown returns nil if there is no --known.
func readKnown(c *cli.Context, chosen []lineup.Choice) (*known.File, error) {
	switch {
	case !c.IsSet("known") && c.Bool("update-known"):
		return nil, errors.New("--update-known needs --known FILE")
	case !c.IsSet("known"):
		return nil, nil
	case !slices.ContainsFunc(chosen, isSubject):
		return nil, errors.New("--known needs a subject; an oracle's divergences are declared in the records")
	}
	accepted, err := known.Read(c.String("known"), c.Bool("update-known"))
	if err != nil {
		return nil, err
	}
	return accepted, accepted.CheckApart(c.Args().Slice())
}
