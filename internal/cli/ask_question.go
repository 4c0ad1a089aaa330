package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/rulefile"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/evidence/ask"
)

func ignoreFlags() []cli.Flag {
	// Spaces at the ends of a rule are part of the question.
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "rule", Usage: "add `RULE` to the root .gitignore", KeepSpace: true},
		&cli.StringFlag{Name: "rules-file", Usage: "begin the root .gitignore with `FILE`, or - for standard input", TakesFile: true},
		&cli.StringSliceFlag{Name: "nested", Usage: "add a rule to a directory's .gitignore, as `DIR=RULE`", KeepSpace: true},
		&cli.StringSliceFlag{Name: "exclude", Usage: "add `RULE` to .git/info/exclude", KeepSpace: true},
		dirFlag(),
		&cli.BoolFlag{Name: "symlink", Usage: "PATH is a symbolic link to a directory"},
		&cli.BoolFlag{Name: "ignorecase", Usage: "set core.ignorecase"},
	}
}

func patternCommand(name string, kind corpus.Kind, usage, example string) *cli.Command {
	return &cli.Command{
		Name: name, Usage: usage, ArgsUsage: "PATTERN PATH", Description: examples(example),
		Flags: askFlags(patternFlags(kind)...), Action: func(c *cli.Context) error { return askPattern(c, kind) },
	}
}

func patternFlags(kind corpus.Kind) []cli.Flag {
	const several = ", or several with commas: "
	if kind.Options() == 0 {
		names := text.Join((corpus.AllFlags &^ corpus.NoCheck).Names())
		return []cli.Flag{&cli.StringSliceFlag{Name: "flag", Usage: "match with `FLAG`" + several + names}}
	}
	flags := []cli.Flag{
		&cli.StringSliceFlag{Name: "option", Usage: "match with `OPTION`" + several + text.Join(kind.Options().Names())},
		&cli.StringFlag{Name: "locale", Value: corpus.LocaleC.String(), Usage: "match in `LOCALE`: C or " + corpus.LocaleUTF8.String()},
	}
	if kind.NeedsTree() {
		flags = append(flags, dirFlag())
	}
	return flags
}

func dirFlag() cli.Flag {
	return &cli.BoolFlag{Name: "dir", Usage: "PATH is a directory, as it is with a trailing slash"}
}

func askPattern(c *cli.Context, kind corpus.Kind) error {
	operands, err := askOperands(c)
	if err != nil {
		return err
	}
	q := corpus.Question{Kind: kind, Pattern: operands[0], Path: operands[1]}
	if kind.NeedsTree() {
		path, slash := strings.CutSuffix(q.Path, "/")
		q.Path, q.CandidateIsDir = path, slash || c.Bool("dir")
	}
	if q.Flags, err = unionOf(c, "flag", corpus.ParseFlag); err != nil {
		return err
	}
	if q.Options, err = unionOf(c, "option", kind.ParseOption); err != nil {
		return err
	}
	if c.IsSet("locale") {
		if q.Locale, err = corpus.ParseLocale(c.String("locale")); err != nil {
			return fmt.Errorf("--locale: %w", err)
		}
	}
	return askQuestion(c, q)
}

// unionOf reads a flag whose values are names, or several with commas.
func unionOf[Set corpus.Flags | corpus.Options](c *cli.Context, flag string, parse func(string) (Set, error)) (all Set, err error) {
	for _, names := range c.StringSlice(flag) {
		for name := range strings.SplitSeq(names, ",") {
			one, err := parse(name)
			if err != nil {
				return 0, fmt.Errorf("--%s: %w", flag, err)
			}
			all |= one
		}
	}
	return all, nil
}

func askIgnore(c *cli.Context) error {
	operands, err := askOperands(c)
	if err != nil {
		return err
	}
	file, err := interruptible(c.Context, func() (rulesFile, error) { return readRulesFile(c) })
	if err != nil {
		return fmt.Errorf("--rules-file %s: %w", c.String("rules-file"), err)
	}
	q, err := ask.Ignore{
		Path: operands[0], Rules: append(file.rules, c.StringSlice("rule")...), Nested: c.StringSlice("nested"),
		Excludes: c.StringSlice("exclude"), Dir: c.Bool("dir"), Symlink: c.Bool("symlink"), IgnoreCase: c.Bool("ignorecase"),
	}.Question()
	if err != nil {
		return err
	}
	return askQuestion(c, q, file.warnings...)
}

type rulesFile struct {
	rules    []string
	warnings []corpus.Problem
}

func readRulesFile(c *cli.Context) (read rulesFile, err error) {
	name, source := c.String("rules-file"), c.App.Reader
	if !c.IsSet("rules-file") {
		return read, nil
	} else if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return read, errors.Unwrap(err) // the caller names the file
		}
		defer file.Close()
		source = file
	}
	var leftOut []int
	read.rules, leftOut, err = rulefile.Read(source, jsonfile.MaxLine)
	warn := func(line int, message string) {
		read.warnings = append(read.warnings, corpus.Problem{Severity: corpus.Warning, File: name, Line: line, Message: message})
	}
	for _, line := range leftOut {
		warn(line, rulefile.LeftOut)
	}
	if len(read.rules) == 1 && strings.Contains(strings.TrimSuffix(read.rules[0], "\r"), "\r") {
		warn(1, "its lines end in CR alone, so Git reads them as one")
	}
	return read, err
}

// askOperands returns as many operands as the command's usage names.
func askOperands(c *cli.Context) (operands []string, err error) {
	operands = c.Args().Slice()
	if len(operands) != len(strings.Fields(c.Command.ArgsUsage)) {
		return nil, fmt.Errorf("ask %s takes %s, not %s; quote a pattern, or the shell expands it",
			c.Command.Name, c.Command.ArgsUsage, text.Count(len(operands), "operand"))
	}
	for i := 0; i < len(operands) && c.Bool("encoded"); i++ {
		if operands[i], err = corpus.Decode(operands[i]); err != nil {
			return nil, fmt.Errorf("--encoded: operand %d: %w", i+1, err)
		}
	}
	return operands, nil
}
