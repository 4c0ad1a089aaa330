package cli

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/cli/project"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// settings are what a run knows beside its command line.
type settings struct {
	roster   registry.Registry
	project  *project.File // empty if there is none
	subjects []lineup.Choice
	supplied map[string]bool // the flags whose values are the project file's
}

const settingsKey = "settings"

func settingsOf(c *cli.Context) *settings { return c.App.Metadata[settingsKey].(*settings) }

// roster returns the implementations that this run knows by name.
func roster(c *cli.Context) registry.Registry { return settingsOf(c).roster }

// corpusPaths returns the operands, or else the project's corpus.
func corpusPaths(c *cli.Context) []string {
	if c.Args().Present() {
		return c.Args().Slice()
	}
	return settingsOf(c).project.Corpus
}

// projectless are the commands that no key of a project file concerns, so that
// a broken one does not stop them.
var projectless = []string{"init", "report", "diff", "vectors", "conform", "pin", "completion", "complete", lineup.ServeCommand}

func projectFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "project", Usage: "take settings from `FILE`", DefaultText: project.Name + ", here or above", TakesFile: true},
		&cli.BoolFlag{Name: "no-project", Usage: "use no project file"},
	}
}

// projectArgs returns those of projectFlags that were given, before or after the command.
func projectArgs(c *cli.Context) (args []string) {
	for _, level := range c.Lineage() {
		if slices.Contains(level.LocalFlagNames(), "project") {
			args = append(args, "--project", level.String("project"))
		}
		if slices.Contains(level.LocalFlagNames(), "no-project") && level.Bool("no-project") {
			args = append(args, "--no-project")
		}
	}
	return args
}

func projectPath(c *cli.Context) (string, error) {
	switch args := projectArgs(c); {
	case len(args) == 0:
		return project.Find()
	case len(args) == 1:
		return "", nil
	case len(args) == 2 && args[0] == "--project" && args[1] != "":
		return args[1], nil
	}
	return "", errors.New("give either one --project FILE or --no-project")
}

// prepare is every command's Before.
func prepare(c *cli.Context) error {
	if len(c.Command.Subcommands) > 0 {
		return nil
	}
	if !slices.Contains(projectless, c.Command.Name) {
		if err := loadProject(c); err != nil {
			return err
		}
	}
	return protectInputs(c)
}

func loadProject(c *cli.Context) error {
	path, err := projectPath(c)
	if err != nil || path == "" {
		return err
	}
	file, err := interruptible(c.Context, func() (*project.File, error) { return project.Read(path) })
	if err != nil {
		return err
	}
	if err := settingsOf(c).adopt(file); err != nil {
		return err
	}
	return errors.Join(supplyFlags(c, file), protectProject(c, file))
}

// protectProject keeps the run from writing over anything that the project file names.
func protectProject(c *cli.Context, file *project.File) error {
	uses := []use{{role: "--project", path: file.Path}, {role: "--inventory", path: file.Inventory}, {role: "--known", path: file.Known}}
	var lines []string
	for _, subject := range file.Subjects {
		lines = append(lines, subject.Cmd, subject.Lister)
	}
	for _, oracle := range file.Oracles {
		lines = append(lines, oracle.Cmd)
	}
	for _, line := range lines {
		uses = append(uses, commandUses("a command of the project", line, file.Resolve)...)
	}
	for _, in := range uses {
		if err := ledgerOf(c).read(c, in); err != nil {
			return err
		}
	}
	return nil
}

// supplyFlags gives the command's flags that were left out the values of their keys.
func supplyFlags(c *cli.Context, file *project.File) error {
	values := map[string]string{"inventory": file.Inventory, "known": file.Known, "adr-dir": file.ADRDir, "base": file.Base}
	// These are about the project's corpus, and say nothing of another.
	if file.Corpus != nil && slices.ContainsFunc(c.Args().Slice(), func(operand string) bool { return !overlaps(operand, file.Corpus) }) {
		delete(values, "base")
		delete(values, "adr-dir")
	}
	for _, flag := range c.Command.Flags {
		name := flag.Names()[0]
		if values[name] != "" && !c.IsSet(name) {
			settingsOf(c).supplied[name] = true
			if err := c.Set(name, values[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// overlaps reports whether a path is one of the others, or lies below or above one.
func overlaps(path string, others []string) bool {
	path, _ = filepath.Abs(path) // without a working folder, there would be no project
	return slices.ContainsFunc(others, func(other string) bool {
		other, _ = filepath.Abs(other)
		down, _ := filepath.Rel(other, path)
		up, _ := filepath.Rel(path, other)
		return filepath.IsLocal(down) || filepath.IsLocal(up)
	})
}
