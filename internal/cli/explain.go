package cli

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/audit"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:        "explain",
		Usage:       "show all that is known of a case, and how to see it without globoracle",
		ArgsUsage:   "[PATH...] --id ID",
		Description: examples("explain my/corpus --id posix-class --adr-dir docs/adr", "explain my/corpus --id posix-class --reproducer upstream"),
		Flags:       slices.Concat([]cli.Flag{idFlag()}, reviewFlags(), panelFlags(), askingFlags(), []cli.Flag{allowGapsFlag()}, outputFlags()),
		Action:      explainCases,
	}
}

func explainCases(c *cli.Context) error {
	if !c.IsSet("id") {
		return errors.New("explain which case? give --id ID")
	}
	in, err := loadSelected(c)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(lineup.OraclesFor(roster(c), in.cases), func(o lineup.Choice) bool {
		return !slices.ContainsFunc(in.cases, func(c *corpus.Case) bool { return c.Damaged || o.Ref.Reference.Owns(c) })
	})
	options := lineupOptions(c)
	options.Isolate = true // the defining procedure, which can also name the deciding rule
	r, err := withPanel(c, options, chosen, in.cases, func(panel []*oracles.Implementation) (*report.Report, error) {
		table, err := coordinate(c, in.cases, panel[:len(chosen)])
		if err != nil {
			return nil, err
		}
		sound := slices.DeleteFunc(slices.Clone(in.cases), func(c *corpus.Case) bool { return c.Damaged })
		done, err := withOpinions(c, table, sound, panel)
		if err != nil {
			return nil, err
		}
		return done.explain(c, in)
	})
	if err != nil {
		return err
	}
	return emit(c, r)
}

func (done reviewed) explain(c *cli.Context, in selectedCorpus) (*report.Report, error) {
	explanations, err := done.Explain(c.Context)
	var documents []audit.Document
	shipped := len(corpusPaths(c)) == 0
	if err == nil && !shipped {
		documents, err = adrDocuments(c)
	}
	if err != nil {
		return nil, err
	}
	r := done.report(c, in, documents)
	if err := writeReproducers(c, r, done.Reviews); err != nil {
		return nil, err
	}
	done.AddExplanations(r, explanations, shipped)
	return r, nil
}
