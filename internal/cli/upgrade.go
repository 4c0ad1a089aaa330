package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/record"
	"github.com/globoracle/globoracle/internal/evidence/upgrade"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func upgradeCommand() *cli.Command {
	return &cli.Command{
		Name:      "upgrade",
		Usage:     "move an oracle's pin and the project's evidence together",
		ArgsUsage: "NAME@VERSION",
		Description: "Installs that version, and shows what would change; only --write changes files, and then all or none.\n\n" +
			examples("upgrade git@latest", "upgrade bash@5.2.21 --write --oracle-defect --note 'Only before 5.2.37.'"),
		Flags:  slices.Concat(editingFlags(), askingFlags(), []cli.Flag{isolateFlag()}, outputFlags()),
		Action: upgradeOracle,
	}
}

func upgradeOracle(c *cli.Context) error {
	if err := provenance(c).Check(); err != nil {
		return err
	}
	move, err := movePin(c)
	if err != nil {
		return err
	}
	loaded, err := loadProjectCorpus(c)
	if err != nil {
		return err
	}
	options := lineupOptions(c)
	options.Setup = true
	chosen := oraclesThat(c, func(r *oracles.Reference) bool { return string(r.Name) == move.Oracle })
	r, err := withLineup(c, options, chosen, func(opened []*oracles.Implementation) (*report.Report, error) {
		if m := opened[0]; m.Problem() != nil {
			return nil, m.Problem()
		} else if m.Version != move.To {
			return nil, fmt.Errorf("the %s that answers is %s, not %s", m.Name, m.Version, move.To)
		}
		return upgradeWith(c, move, loaded, opened)
	})
	if err != nil {
		return err
	}
	return emit(c, r)
}

// movePin reads the operand, and gives the rest of the run the new pin.
func movePin(c *cli.Context) (*upgrade.Move, error) {
	s := settingsOf(c)
	if c.NArg() != 1 {
		return nil, errors.New("upgrade takes one NAME@VERSION, such as git@latest; the corpus is the project file's")
	}
	ref, err := otherVersion(c, c.Args().First())
	if err != nil {
		return nil, err
	} else if s.project.Path == "" {
		return nil, errors.New("a pin is kept in a project file, which is absent; to make one: globoracle init")
	}
	if ref.Checkout != "" {
		return nil, fmt.Errorf("a pin is one exact version, not the folder %s", ref.Checkout)
	} else if s.roster, err = s.roster.Pin(ref.Name, ref.Version); err != nil {
		return nil, err
	}
	edited, err := s.project.WithPin(ref.Name, ref.Version)
	if err != nil {
		return nil, err
	}
	pin := record.Edit{Path: s.project.Path, Old: s.project.Data, New: edited.Data}
	return &upgrade.Move{Oracle: ref.Name, From: ref.Pin, To: ref.Version, Pin: pin}, nil
}

// loadProjectCorpus is loadCorpus for a command whose operands are no paths.
func loadProjectCorpus(c *cli.Context) (*corpus.Corpus, error) {
	return loadCorpus(cli.NewContext(c.App, new(flag.FlagSet), c))
}

func upgradeWith(c *cli.Context, move *upgrade.Move, loaded *corpus.Corpus, oracle []*oracles.Implementation) (*report.Report, error) {
	ask := func() (*oracles.Table, error) {
		own := slices.DeleteFunc(slices.Clone(loaded.Cases), func(c *corpus.Case) bool { return !oracle[0].Remit().Owns(c) })
		return coordinate(c, own, oracle)
	}
	table, err := ask()
	if err != nil {
		return nil, err
	}
	if move.Plan(loaded, table, provenance(c), c.Bool("write")); move.Written {
		// The verdict is on the files as they now are, not on what was meant to be written.
		if loaded, err = loadProjectCorpus(c); err == nil {
			table, err = ask()
		}
		if err != nil {
			return nil, fmt.Errorf("files were written, and then could not be checked: %w", err)
		}
	}
	r := selectedCorpus{Corpus: loaded}.report("upgrade", table)
	move.AddTo(r)
	return r, nil
}
