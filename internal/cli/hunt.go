package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/hunt"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

const (
	defaultHuntTime = 10 * time.Second
	// huntTimeout is short, as shrinking a hang waits it out again and again.
	huntTimeout = 2 * time.Second
)

func huntCommand() *cli.Command {
	flags := slices.Concat(choiceFlags(), []cli.Flag{
		&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "generate from the seed `N`"},
		&cli.IntFlag{Name: "cases", Usage: "stop after `N` cases", DefaultText: "no limit",
			Action: func(_ *cli.Context, n int) error { return positive("--cases", n) }},
		&cli.DurationFlag{Name: "for", Usage: "stop after `TIME`", DefaultText: defaultHuntTime.String() + ", without --cases",
			Action: func(_ *cli.Context, d time.Duration) error { return positive("--for", d) }},
		&cli.StringFlag{Name: "out", Usage: "add one case for each fault to the corpus `FILE`", TakesFile: true, Action: checkWritable},
		&cli.BoolFlag{Name: "mutate-rules", Usage: "also edit the rules of the .gitignore seeds"},
		knownFlag("leave out the faults that the known-divergence `FILE` covers"),
	}, askingFlagsWithin(huntTimeout), outputFlags())
	return &cli.Command{
		Name:      "hunt",
		Usage:     "find new divergences between a subject and an oracle, and shrink them",
		ArgsUsage: "[SEED...]",
		Description: "SEED is a corpus, whose cases are mutated, or a .gitignore file, for whose rules paths are made.\n" +
			"With no --oracle, those that fit the subject's kinds are asked.\n\n" +
			examples("hunt --subject go-git --for 30s --out found.jsonl", "hunt --subject ripgrep .gitignore"),
		Flags:  flags,
		Action: runHunt,
	}
}

func runHunt(c *cli.Context) error {
	config := hunt.Config{Seed: c.Uint64("seed"), Cases: c.Int("cases"), For: c.Duration("for"), Jobs: c.Int("jobs"), MutateRules: c.Bool("mutate-rules")}
	if config.Cases == 0 && config.For == 0 {
		config.For = defaultHuntTime
	}
	chosen, err := choices(c)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(chosen, isSubject); i < 0 || i < len(chosen)-1 {
		return errors.New("hunt needs exactly one --subject or --subject-cmd")
	}
	if config.Seeds, err = hunt.ReadSeeds(c.Args().Slice()); err != nil {
		return err
	}
	out, err := hunt.OpenOutput(c.String("out"))
	if err != nil {
		return err
	}
	r, err := huntWith(c, config, chosen, out)
	if err != nil {
		return err
	}
	return emit(c, r)
}

// huntWith opens the subject, which is the last choice, and then the oracles that fit it.
func huntWith(c *cli.Context, config hunt.Config, chosen []lineup.Choice, out *hunt.Output) (*report.Report, error) {
	accepted, err := readKnown(c, chosen)
	if err != nil {
		return nil, err
	}
	l, err := lineup.New(lineupOptions(c))
	if err != nil {
		return nil, err
	}
	defer l.Close()
	last := len(chosen) - 1
	config.Subject = l.Open(c.Context, chosen[last])[0]
	if r := hunt.Unready(config.Subject); r != nil {
		return r, nil
	}
	fitting, err := fittingOracles(c, chosen[:last], config)
	if err != nil {
		return nil, err
	}
	config.Oracles = l.Open(c.Context, fitting...)
	if r := hunt.Unready(append(config.Oracles, config.Subject)...); r != nil {
		return r, nil
	}
	if accepted != nil {
		config.Known = accepted.Questions(config.Subject.Name)
	}
	h := hunt.New(config)
	stop := progress.Show(c.App.ErrWriter, h.Status)
	h.Run(c.Context)
	stop()
	fmt.Fprintln(c.App.ErrWriter, h.Status())
	return h.Report(out), nil
}

func fittingOracles(c *cli.Context, named []lineup.Choice, config hunt.Config) ([]lineup.Choice, error) {
	unfit := func(choice lineup.Choice) bool { return !config.Fits(choice.Ref.Reference) }
	if len(named) == 0 {
		named = oraclesThat(c, config.Fits)
	}
	if len(named) == 0 || slices.ContainsFunc(named, unfit) {
		var asked []string
		for _, ref := range roster(c).Oracles() {
			asked = append(asked, ref.Name+" for "+text.Join(ref.Reference.Kinds))
		}
		return nil, fmt.Errorf("%s answers %s, and a hunt asks %s; a .gitignore seed is only for ignore",
			config.Subject.Name, text.Join(config.Subject.Kinds), strings.Join(asked, "; "))
	}
	return named, nil
}

func isSubject(choice lineup.Choice) bool { return choice.Role == oracles.RoleSubject }
