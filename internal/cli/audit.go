package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/audit"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

func auditCommand() *cli.Command {
	return &cli.Command{
		Name:      "audit",
		Usage:     "review every declared divergence, or try another version of an oracle",
		ArgsUsage: "[PATH...]",
		Description: examples("audit my/corpus --adr-dir docs/adr", "audit my/corpus --against git@2.51.2",
			"audit my/corpus --id posix-class --format markdown", "audit my/corpus --defects --reproducer upstream"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "against", Usage: "install the oracle `NAME@VERSION` beside the pin, and show what it fixes and breaks"},
			&cli.BoolFlag{Name: "defects", Usage: "review only the records that are marked oracle_defect"},
		}, reviewFlags(), panelFlags(), selectionFlags(), askingFlags(), []cli.Flag{isolateFlag(), allowGapsFlag()}, outputFlags()),
		Action: auditCorpus,
	}
}

// reviewFlags are those that audit and explain share.
func reviewFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "adr-dir", Usage: "fail on an adr that has no document in `DIR`", TakesFile: true},
		&cli.StringFlag{Name: "reproducer", Usage: "write a report and a run.sh for each case or defect to `FOLDER`/ID", TakesFile: true},
	}
}

func auditCorpus(c *cli.Context) error {
	documents, err := adrDocuments(c)
	if err != nil {
		return err
	}
	in, err := loadSelected(c)
	if err != nil {
		return err
	}
	if c.Bool("defects") {
		in.cases = slices.DeleteFunc(slices.Clone(in.cases), func(c *corpus.Case) bool { return !c.OracleDefect })
	}
	review := reviewDeclared
	if c.IsSet("against") {
		review = reviewUpgrade
	}
	done, err := review(c, in)
	if err != nil {
		return err
	}
	r := done.report(c, in, documents)
	if err := writeReproducers(c, r, done.Defects()); err != nil {
		return err
	}
	done.AddTo(r)
	return emit(c, r)
}

// adrDocuments reads --adr-dir. A project's folder says nothing of the shipped corpus.
func adrDocuments(c *cli.Context) ([]audit.Document, error) {
	if !c.IsSet("adr-dir") || settingsOf(c).supplied["adr-dir"] && len(corpusPaths(c)) == 0 {
		return nil, nil
	}
	documents, err := audit.ReadDocuments(c.String("adr-dir"))
	if err != nil {
		return nil, fmt.Errorf("--adr-dir: %w", err)
	}
	return documents, nil
}

func writeReproducers(c *cli.Context, r *report.Report, reviews []*audit.Review) error {
	if !c.IsSet("reproducer") {
		return nil
	}
	return audit.WriteReproducers(r, reviews, c.String("reproducer"), func(path string) error { return writes(c, "--reproducer", path) })
}

// reviewed is an audit with the oracles' results that it rests on.
type reviewed struct {
	*audit.Audit
	table *oracles.Table
	panel []*oracles.Implementation
}

func (done reviewed) report(c *cli.Context, in selectedCorpus, documents []audit.Document) *report.Report {
	r := in.report(c.Command.Name, done.table)
	if documents != nil {
		done.CheckDocuments(r, c.String("adr-dir"), documents, in.cases)
	}
	for _, m := range done.panel {
		if m.Named && m.Problem() != nil && !slices.Contains(done.table.Implementations, m) {
			r.Implementations = append(r.Implementations, report.Describe(m))
		}
	}
	return r
}

func reviewDeclared(c *cli.Context, in selectedCorpus) (reviewed, error) {
	declaring := audit.Declaring(in.cases)
	// No record can declare a divergence of a normative oracle.
	chosen := slices.DeleteFunc(lineup.OraclesFor(roster(c), declaring), func(o lineup.Choice) bool { return o.Ref.Reference.Normative })
	return withPanel(c, lineupOptions(c), chosen, declaring, func(panel []*oracles.Implementation) (reviewed, error) {
		table, err := coordinate(c, declaring, panel[:len(chosen)])
		if err != nil {
			return reviewed{}, err
		}
		return withOpinions(c, table, declaring, panel)
	})
}

// withOpinions reviews some of a table's cases.
func withOpinions(c *cli.Context, table *oracles.Table, cases []*corpus.Case, panel []*oracles.Implementation) (reviewed, error) {
	opinions, err := coordinate(c, cases, oracles.Panel(panel))
	if err != nil {
		return reviewed{}, err
	}
	a := audit.New(table, cases)
	a.AddOpinions(opinions)
	return reviewed{a, table, panel}, nil
}

func reviewUpgrade(c *cli.Context, in selectedCorpus) (reviewed, error) {
	ref, err := otherVersion(c, c.String("against"))
	if err != nil {
		return reviewed{}, fmt.Errorf("--against: %w", err)
	}
	cases, err := audit.CasesOf(ref.Reference.Remit, in.cases)
	if err != nil {
		return reviewed{}, err
	}
	return withVersion(c, ref, func(other *oracles.Implementation) (reviewed, error) {
		pin := oraclesThat(c, func(r *oracles.Reference) bool { return r == ref.Reference })
		declaring := audit.Declaring(cases)
		return withPanel(c, lineupOptions(c), pin, declaring, func(panel []*oracles.Implementation) (reviewed, error) {
			table, err := coordinate(c, cases, []*oracles.Implementation{panel[0], other})
			if err != nil {
				return reviewed{}, err
			}
			done, err := withOpinions(c, table, declaring, panel)
			if err == nil {
				done.Upgrade = audit.Compare(table)
			}
			return done, err
		})
	})
}

// otherVersion reads NAME@VERSION of an oracle.
func otherVersion(c *cli.Context, word string) (registry.Ref, error) {
	word, err := exact(c, word)
	if err != nil {
		return registry.Ref{}, err
	}
	ref, err := roster(c).Parse(word)
	switch {
	case err != nil:
		return ref, err
	case ref.Reference == nil:
		return ref, fmt.Errorf("%s is not an oracle; to try a subject, run: globoracle replay --subject %s", ref.Name, ref)
	case !ref.Explicit:
		return ref, fmt.Errorf("name a version, as in %s@%s", ref.Name, ref.Pin)
	}
	return ref, nil
}

// withVersion installs one version of an oracle, and runs work with it.
func withVersion(c *cli.Context, ref registry.Ref, work func(*oracles.Implementation) (reviewed, error)) (reviewed, error) {
	options := lineupOptions(c)
	options.Setup = true
	choice := lineup.Choice{Role: oracles.RoleOracle, Ref: ref}
	if ref.Reference.Normative {
		choice.Role = oracles.RoleSubject // as an oracle, a Git older than the pin would not be opened
	}
	return withLineup(c, options, []lineup.Choice{choice}, func(opened []*oracles.Implementation) (reviewed, error) {
		if err := opened[0].Problem(); err != nil {
			return reviewed{}, err
		}
		opened[0].Oracle = ref.Reference.Name
		return work(opened[0])
	})
}
