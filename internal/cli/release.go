package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/evidence/release"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

func releaseCommand() *cli.Command {
	return &cli.Command{
		Name:      "release",
		Usage:     "gate a release: a valid corpus, pinned oracles, no finding, no gap, and no case lost",
		ArgsUsage: "[PATH...] --inventory FILE",
		Description: "The whole corpus goes to all three oracles, and Git is asked in isolation.\n\n" +
			examples("release my/corpus --inventory inventory.json --update", "release my/corpus --inventory inventory.json --format json -o evidence.json"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "inventory", Usage: "hold the replayed and skipped cases to `FILE`", TakesFile: true},
			&cli.BoolFlag{Name: "update", Usage: "write the inventory, if the run passes in all else"},
		}, askingFlags(), outputFlags(), looseningFlags()),
		Action: gateRelease,
	}
}

// looseningFlags are replay's, and are known here only to be refused with the reason.
func looseningFlags() []cli.Flag {
	refuse := func(name, why string) error {
		return fmt.Errorf("release has no --%s, as %s; use it with: globoracle replay", name, why)
	}
	flags := []cli.Flag{&cli.BoolFlag{Name: "allow-gaps", Hidden: true,
		Action: func(*cli.Context, bool) error { return refuse("allow-gaps", "a gap always fails the gate") }}}
	for _, name := range []string{"kind", "id", "shard", "oracle", "subject", "subject-cmd", "known"} {
		flags = append(flags, &cli.StringFlag{Name: name, Hidden: true,
			Action: func(*cli.Context, string) error {
				return refuse(name, "the gate puts the whole corpus to the three oracles")
			}})
	}
	return flags
}

func gateRelease(c *cli.Context) error {
	options, err := gateOptions(c)
	if err != nil {
		return err
	}
	loaded, err := loadCorpus(c)
	if err != nil {
		return err
	}
	g, err := interruptible(c.Context, func() (*release.Gate, error) { return release.New(loaded, options) })
	if err != nil {
		return err
	}
	asking := lineupOptions(c)
	asking.Isolate = true
	table, err := withLineup(c, asking, lineup.OraclesFor(roster(c), loaded.Cases), func(opened []*oracles.Implementation) (*oracles.Table, error) {
		return coordinate(c, loaded.Cases, opened)
	})
	if err != nil {
		return err
	}
	r, err := g.Judge(table)
	if err != nil {
		return err
	}
	return emit(c, r)
}

func gateOptions(c *cli.Context) (release.Options, error) {
	options := release.Options{Paths: c.Args().Slice(), Inventory: c.String("inventory"), Update: c.Bool("update"), Version: version()}
	for _, ref := range roster(c).Oracles() {
		options.Oracles = append(options.Oracles, ref.Reference.Name)
	}
	switch {
	case options.Inventory == "" || options.Inventory == "-":
		return options, errors.New("release needs --inventory FILE; add --update to make the file")
	case options.Update:
		return options, checkWritable(c, options.Inventory)
	}
	return options, nil
}
