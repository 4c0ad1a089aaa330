package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/evidence/record"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func recordCommand() *cli.Command {
	return &cli.Command{
		Name:      "record",
		Usage:     "bring the declared divergences into line with the pinned oracles",
		ArgsUsage: "[PATH...]",
		Description: "Shows what would change as a diff; only --write changes files. The contract is never edited.\n\n" +
			examples("record my/corpus", "record old/corpus --migrate --write",
				"record my/corpus --id 'extglob-*' --write --oracle-defect --note 'No repetition in lists.'"),
		Flags: slices.Concat([]cli.Flag{
			&cli.BoolFlag{Name: "migrate", Usage: "also bring records of the legacy format into today's"},
		}, editingFlags(), selectionFlags(), askingFlags(), []cli.Flag{isolateFlag(), allowGapsFlag()}, outputFlags()),
		Action: recordEvidence,
	}
}

func markerFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "adr", Usage: "mark a new divergence as the deliberate policy `NNNN`"},
		&cli.BoolFlag{Name: "oracle-defect", Usage: "mark a new divergence as a defect of the oracle"},
	}
}

// editingFlags are for the commands that edit a corpus's evidence.
func editingFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{&cli.BoolFlag{Name: "write", Usage: "change the files"}}, markerFlags(),
		[]cli.Flag{&cli.StringFlag{Name: "note", Usage: "add `TEXT` to the note of each record whose evidence changes"}})
}

func provenance(c *cli.Context) record.Provenance {
	return record.Provenance{ADR: c.String("adr"), OracleDefect: c.Bool("oracle-defect"), Note: c.String("note")}
}

func recordEvidence(c *cli.Context) error {
	given := provenance(c)
	if err := given.Check(); err != nil {
		return err
	}
	in, err := loadSelected(c)
	if err == nil && c.Bool("write") {
		err = record.CheckWritable(in.Corpus)
	}
	if err != nil {
		return err
	}
	r, err := withLineup(c, lineupOptions(c), lineup.OraclesFor(roster(c), in.cases), func(opened []*oracles.Implementation) (*report.Report, error) {
		record.HoldToPins(opened)
		return recordWith(c, in, opened, given)
	})
	if err != nil {
		return err
	}
	return emit(c, r)
}

func recordWith(c *cli.Context, in selectedCorpus, opened []*oracles.Implementation, given record.Provenance) (*report.Report, error) {
	table, err := coordinate(c, in.cases, opened)
	if err != nil {
		return nil, err
	}
	newPlan := record.NewPlan
	if c.Bool("migrate") {
		newPlan = record.NewMigration
	}
	plan := newPlan(in.Corpus, table, given)
	if c.Bool("write") && plan.Write(c.Context) {
		// The verdict is on the files as they now are, not on what was meant to be written.
		if in, err = loadSelected(c); err == nil {
			table, err = coordinate(c, in.cases, opened)
		}
		if err != nil {
			return nil, fmt.Errorf("files were written, and then could not be checked: %w", err)
		}
	}
	r := in.report("record", table)
	plan.AddTo(r)
	return r, nil
}
