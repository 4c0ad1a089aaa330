package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/evidence/record"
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
		&cli.StringFlag{Name: "reference", Usage: "compare with `NAME[@VERSION]`, such as the last release, in place of an oracle"},
		&cli.StringFlag{Name: "reference-cmd", Usage: "compare with the adapter that `CMD` starts, in place of an oracle"},
		&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "generate from the seed `N`"},
		&cli.IntFlag{Name: "cases", Usage: "stop after `N` cases", DefaultText: "no limit",
			Action: func(_ *cli.Context, n int) error { return positive("--cases", n) }},
		&cli.DurationFlag{Name: "for", Usage: "stop after `TIME`, shrinking included",
			DefaultText: defaultHuntTime.String() + ", without --cases or --exhaustive",
			Action:      func(_ *cli.Context, d time.Duration) error { return positive("--for", d) }},
		&cli.StringSliceFlag{Name: "kind", Usage: "ask only questions of `KIND`"},
		&cli.StringSliceFlag{Name: "without", Usage: "ask nothing that has `FEATURE`: a flag, an option, a field, or a part of a shape"},
		&cli.IntFlag{Name: "exhaustive", Usage: "ask every rule or pattern of up to `N` tokens, and nothing else", DefaultText: "off",
			Action: func(_ *cli.Context, n int) error { return positive("--exhaustive", n) }},
		&cli.StringFlag{Name: "out", Usage: "add one case for each fault to the corpus `FILE`", TakesFile: true, Action: checkWritable},
		&cli.BoolFlag{Name: "mutate-rules", Usage: "also edit the rules of the .gitignore seeds"},
		knownFlag("leave out the faults that the known-divergence `FILE` covers"),
		&cli.BoolFlag{Name: "update-known", Usage: "accept the faults found into the --known file, and drop those that are mended"},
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
	config, err := huntConfig(c)
	if err != nil {
		return err
	}
	chosen, err := choices(c)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(chosen, isSubject); i < 0 || i < len(chosen)-1 {
		return errors.New("hunt needs exactly one --subject, --subject-cmd or --lister")
	}
	if config.Seeds, err = hunt.ReadSeeds(corpus.Loader{Sources: roster(c).Sources()}, c.Args().Slice()); err != nil {
		return err
	}
	out, err := record.OpenTopic(c.String("out"), roster(c).Sources())
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	if config.Known, err = readKnown(c, chosen); err != nil {
		return err
	}
	r, err := huntWith(c, config, chosen, out)
	if err != nil {
		return err
	}
	return emit(c, r)
}

func huntConfig(c *cli.Context) (hunt.Config, error) {
	config := hunt.Config{
		Seed: c.Uint64("seed"), Cases: c.Int("cases"), For: c.Duration("for"), Jobs: c.Int("jobs"),
		Without: c.StringSlice("without"), Exhaustive: c.Int("exhaustive"),
		MutateRules: c.Bool("mutate-rules"), UpdateKnown: c.Bool("update-known"),
	}
	if config.Cases == 0 && config.For == 0 && config.Exhaustive == 0 {
		config.For = defaultHuntTime
	}
	if config.Exhaustive > 0 && c.Args().Present() {
		return config, errors.New("--exhaustive takes no SEED")
	} else if err := hunt.CheckFeatures(config.Without); err != nil {
		return config, fmt.Errorf("--without: %w", err)
	}
	selected, err := selection(c)
	config.Kinds = selected.Kinds
	return config, err
}

// huntWith opens the subject, which is the last choice, and then what it is compared with.
func huntWith(c *cli.Context, config hunt.Config, chosen []lineup.Choice, out *record.Topic) (*report.Report, error) {
	last := len(chosen) - 1
	named, err := withReference(c, chosen[:last])
	if err != nil {
		return nil, err
	}
	l, err := lineup.New(lineupOptions(c))
	if err != nil {
		return nil, err
	}
	defer l.Close()
	config.Subject, config.Oracles = l.Open(c.Context, chosen[last])[0], l.Open(c.Context, named...)
	if len(named) == 0 && config.Subject.Problem() == nil {
		config.Oracles = defaultOracles(c, l, config)
	}
	if r := hunt.Unready(append(slices.Clip(config.Oracles), config.Subject)...); r != nil {
		return r, nil
	} else if err := checkFit(c, config); err != nil {
		return nil, err
	}
	config.Arbiter = arbiter(c, l, config)
	h := hunt.New(config)
	stop := progress.Show(c.App.ErrWriter, h.Status)
	h.Run(c.Context)
	stop()
	fmt.Fprintln(c.App.ErrWriter, h.Status())
	r := h.Report(out)
	addDecidingRules(c, r)
	return r, nil
}

func isSubject(choice lineup.Choice) bool { return choice.Role == oracles.RoleSubject }
