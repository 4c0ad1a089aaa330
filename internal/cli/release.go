package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/evidence/release"
	"github.com/globoracle/globoracle/internal/lineup"
)

func releaseCommand() *cli.Command {
	return &cli.Command{
		Name:      "release",
		Usage:     "gate a release: a valid corpus, pinned oracles, sound subjects, no gap, and no case lost",
		ArgsUsage: "[PATH...]",
		Description: "The whole corpus goes to its oracles, which are asked in isolation, and to the subjects.\n\n" +
			examples("release --setup", "release my/corpus --inventory inventory.json --update", "release --format json -o evidence.json"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "inventory", Usage: "hold the replayed and skipped cases to `FILE`", TakesFile: true},
			&cli.BoolFlag{Name: "update", Usage: "write the inventory, if the run passes in all else"},
			knownFlag("accept the subjects' divergences that `FILE` lists"), baseFlag(),
		}, subjectFlags(), askingFlags(), outputFlags(), looseningFlags()),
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
	for _, name := range []string{"kind", "id", "shard", "oracle"} {
		flags = append(flags, &cli.StringFlag{Name: name, Hidden: true,
			Action: func(*cli.Context, string) error {
				return refuse(name, "the gate puts the whole corpus to all of its oracles")
			}})
	}
	return flags
}

func gateRelease(c *cli.Context) error {
	options, err := gateOptions(c)
	if err != nil {
		return err
	}
	subjects, err := choices(c)
	if err != nil {
		return err
	}
	accepted, err := readKnown(c, subjects)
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
	addHistory, err := compareHistory(c, loaded)
	if err != nil {
		return err
	}
	asking := lineupOptions(c)
	asking.Isolate = true
	table, addKnown, err := judgeCases(c, asking, append(lineup.OraclesFor(roster(c), loaded.Cases), subjects...), loaded, loaded.Cases, accepted)
	if err != nil {
		return err
	}
	r, err := g.Judge(table, addKnown, addHistory)
	if err != nil {
		return err
	}
	addDecidingRules(c, r)
	return emit(c, r)
}

func gateOptions(c *cli.Context) (release.Options, error) {
	options := release.Options{Paths: corpusPaths(c), Inventory: c.String("inventory"), Update: c.Bool("update"), Version: version()}
	for _, ref := range roster(c).Oracles() {
		options.Oracles = append(options.Oracles, ref.Reference.Name)
	}
	for _, waiver := range waivers(c) {
		options.Waived = append(options.Waived, waiver.ID)
	}
	switch {
	case options.Inventory == "" || options.Inventory == "-":
		return options, errors.New("release needs --inventory FILE, or a project file that names one (globoracle init); add --update to make the file")
	case options.Update:
		return options, checkWritable(c, options.Inventory)
	}
	return options, nil
}
