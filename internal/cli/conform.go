package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/conform"
	"github.com/globoracle/globoracle/internal/conform/cohort"
)

func conformCommand() *cli.Command {
	limits := cohort.DefaultLimits()
	return &cli.Command{
		Name:      "conform",
		Usage:     "admit an evidence-pinned cohort, then test its properties",
		ArgsUsage: "DIR",
		Description: "DIR is a corpus folder, which has a MANIFEST.json, or a folder of them.\n" +
			"By default a scenario is converted by its case's own oracle.\n\n" +
			examples("conform conformance/cohort --scoreboard", "conform my/cohort --cmd 'my-converter --from {from} --to {to}'"),
		Flags: slices.Concat([]cli.Flag{
			&cli.BoolFlag{Name: "scoreboard", Usage: "add the counts by corpus, format pair, property and source"},
			&cli.StringSliceFlag{Name: "subject", Usage: "convert scenarios with `NAME[@VERSION]`; 'globoracle oracles' lists them"},
			&cli.StringSliceFlag{Name: "subject-cmd", Usage: "convert scenarios with the adapter that `CMD` starts"},
			&cli.StringSliceFlag{Name: "cmd", Usage: "convert every case with `CMD`, from stdin to stdout; {from} and {to} are the formats"},
			&cli.StringFlag{Name: "tree-cmd", Usage: "print a document's tree with `CMD`, for MyForm's ast_equivalence; {from} is its format"},
			allowGapsFlag(),
		}, askingFlags(), outputFlags(), limitFlags(&limits)),
		Action: func(c *cli.Context) error { return runConform(c, limits) },
	}
}

func runConform(c *cli.Context, limits cohort.Limits) error {
	options, err := conformOptions(c)
	if err != nil {
		return err
	}
	dir, err := cohortDir(c)
	if err != nil {
		return err
	}
	admitted, err := cohort.Admit(dir, limits)
	if err != nil {
		return err
	}
	r, err := conform.Run(c.Context, admitted, options)
	if err != nil {
		return err
	}
	if admitted.MyForm && options.Scoreboard && c.String("format") == "text" {
		// Standard output is the scoreboard alone, as from that project's own runner.
		if _, err := io.WriteString(c.App.Writer, conform.TakeMyFormScoreboard(r)); err != nil {
			return fmt.Errorf("writing the scoreboard: %w", err)
		}
		c.App.Writer = c.App.ErrWriter
	}
	return emit(c, r)
}

func conformOptions(c *cli.Context) (conform.Options, error) {
	o := conform.Options{Lineup: lineupOptions(c), Jobs: c.Int("jobs"), Scoreboard: c.Bool("scoreboard")}
	subjects, err := choices(c)
	commands := c.StringSlice("cmd")
	switch {
	case err != nil:
		return o, err
	case len(subjects)+len(commands) > 1:
		return o, errors.New("one converter is tested at a time; give only one --subject, --subject-cmd or --cmd")
	case len(subjects) == 1:
		o.Subject = &subjects[0]
	case len(commands) == 1:
		if o.Command, err = child.Split(commands[0]); err != nil {
			return o, fmt.Errorf("--cmd: %w", err)
		}
	}
	if c.IsSet("tree-cmd") {
		if o.TreeCommand, err = child.Split(c.String("tree-cmd")); err != nil {
			return o, fmt.Errorf("--tree-cmd: %w", err)
		}
	}
	return o, nil
}

func cohortDir(c *cli.Context) (string, error) {
	if c.NArg() != 1 {
		return "", fmt.Errorf("%s takes one folder, such as: %s conformance/cohort", c.Command.Name, c.Command.HelpName)
	}
	return c.Args().First(), nil
}

// limitFlags show the limits as their defaults, and change them in place.
func limitFlags(limits *cohort.Limits) []cli.Flag {
	flag := func(name, usage string, limit *int64) cli.Flag {
		return &cli.Int64Flag{Name: name, Usage: "admit " + usage, Value: *limit, Destination: limit,
			Action: func(_ *cli.Context, n int64) error { return positive("--"+name, int(n)) }}
	}
	return []cli.Flag{
		flag(cohort.FlagManifests, "`N` manifests", &limits.Manifests),
		flag(cohort.FlagCases, "`N` cases", &limits.Cases),
		flag(cohort.FlagSourceTotal, "`BYTES` of source text in all", &limits.SourceTotal),
		flag(cohort.FlagFixtureTotal, "`BYTES` of case files in all", &limits.FixtureTotal),
		flag(cohort.FlagManifestSize, "a manifest of `BYTES`", &limits.ManifestSize),
		flag(cohort.FlagFixtureSize, "a case file of `BYTES`", &limits.FixtureSize),
	}
}
