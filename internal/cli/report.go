package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/stored"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "render a JSON report again, or merge the reports of a run's shards",
		ArgsUsage: "REPORT.json...",
		Description: "REPORT.json is what a command wrote with --format json, or - for standard input.\n" +
			"The exit status is the run's own. Shards must all be there, once each.\n\n" +
			examples("report run.json --format html --output run.html", "report shard-*.json --format junit"),
		Flags:  append([]cli.Flag{allowGapsFlag()}, outputFlags()...),
		Action: renderAgain,
	}
}

func renderAgain(c *cli.Context) error {
	if !c.Args().Present() {
		return errors.New("report needs a JSON report, or - for standard input; a command writes one with --format json")
	}
	parts, err := readReports(c)
	if err != nil {
		return err
	}
	whole, err := stored.Merge(parts)
	if err != nil {
		return err
	}
	return emit(c, whole)
}

// readReports reads the operands.
func readReports(c *cli.Context) ([]stored.Report, error) {
	defer progress.Show(c.App.ErrWriter, func() string { return "reading reports" })()
	paths := c.Args().Slice()
	if at := slices.Index(paths, "-"); at >= 0 && slices.Contains(paths[at+1:], "-") {
		return nil, errors.New("standard input can hold only one of the reports")
	}
	return interruptible(c.Context, func() (reports []stored.Report, err error) {
		reports = make([]stored.Report, len(paths))
		for i, path := range paths {
			if reports[i], err = readReport(c, path); err != nil {
				return nil, err
			}
		}
		return reports, nil
	})
}

func readReport(c *cli.Context, path string) (stored.Report, error) {
	if path == "-" {
		return stored.Read(corpus.StdinName, c.App.Reader, sortsPaths)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return stored.Report{}, fmt.Errorf("%s is a folder; name the reports in it", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return stored.Report{}, err
	}
	defer file.Close()
	return stored.Read(path, file, sortsPaths)
}

// sortsPaths goes by the flags that select a built-in implementation, as an adapter program may take any name.
func sortsPaths(m report.Implementation) bool {
	if len(m.Args) != 2 || m.Args[0] != "--"+string(m.Role) {
		return false
	}
	ref, err := registry.All().Parse(m.Args[1])
	return err == nil && ref.SortsPaths
}
