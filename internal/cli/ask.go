package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/evidence/ask"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

func askCommand() *cli.Command {
	const ignoreExample = "ask ignore build/x.o --rule '*.o' --rule '!x.o'"
	const matchExample, globExample = "ask match '@(a|b).c' a.c --flag extglob", "ask glob 'src/*.rs' src/bin/main.rs"
	return &cli.Command{
		Name:        "ask",
		Usage:       "put one question to everything that can answer it",
		Description: examples(ignoreExample, matchExample, globExample),
		Subcommands: []*cli.Command{
			{
				Name: "ignore", Usage: "does Git ignore a path", ArgsUsage: "PATH",
				Description: examples(ignoreExample, "ask ignore node_modules --symlink --rules-file .gitignore"),
				Flags:       askFlags(ignoreFlags()...), Action: askIgnore,
			},
			patternCommand("match", corpus.Matcher, "does a pattern match a path, where wildcards cross / (fnmatch)", matchExample),
			patternCommand("glob", corpus.MatchGlobPath, "does a pattern match a path, where only ** crosses /", globExample),
		},
		Action: func(*cli.Context) error {
			return errors.New("ask what? ignore, match or glob; see: globoracle ask --help")
		},
	}
}

func askFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{
		&cli.BoolFlag{Name: "encoded", Usage: `read the operands in the corpus's byte codec, where \xNN is a byte`},
		&cli.StringFlag{Name: "id", Usage: "give the corpus line the id `ID`", DefaultText: "made from the question"},
		&cli.StringFlag{Name: "note", Usage: "give the corpus line the note `TEXT`"},
		&cli.BoolFlag{Name: "setup", Usage: "first install the oracles that are missing"},
		gitFlag(), timeoutFlag(lineup.DefaultTimeout), allowGapsFlag(),
	}, panelFlags(), outputFlags())
}

func ignoreFlags() []cli.Flag {
	// Spaces at the ends of a rule are part of the question.
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "rule", Usage: "add `RULE` to the root .gitignore", KeepSpace: true},
		&cli.StringFlag{Name: "rules-file", Usage: "begin the root .gitignore with `FILE`, or - for standard input", TakesFile: true},
		&cli.StringSliceFlag{Name: "nested", Usage: "add a rule to a directory's .gitignore, as `DIR=RULE`", KeepSpace: true},
		&cli.StringSliceFlag{Name: "exclude", Usage: "add `RULE` to .git/info/exclude", KeepSpace: true},
		&cli.BoolFlag{Name: "dir", Usage: "PATH is a directory, as it is with a trailing slash"},
		&cli.BoolFlag{Name: "symlink", Usage: "PATH is a symbolic link to a directory"},
		&cli.BoolFlag{Name: "ignorecase", Usage: "set core.ignorecase"},
	}
}

func patternCommand(name string, kind corpus.Kind, usage, example string) *cli.Command {
	flags := text.Join((corpus.AllFlags &^ corpus.NoCheck).Names())
	return &cli.Command{
		Name: name, Usage: usage, ArgsUsage: "PATTERN PATH", Description: examples(example),
		Flags:  askFlags(&cli.StringSliceFlag{Name: "flag", Usage: "match with `FLAG`, or several with commas: " + flags}),
		Action: func(c *cli.Context) error { return askPattern(c, kind) },
	}
}

func askPattern(c *cli.Context, kind corpus.Kind) error {
	operands, err := askOperands(c)
	if err != nil {
		return err
	}
	q := corpus.Question{Kind: kind, Pattern: operands[0], Path: operands[1]}
	for _, names := range c.StringSlice("flag") {
		for name := range strings.SplitSeq(names, ",") {
			flag, err := corpus.ParseFlag(name)
			if err != nil {
				return fmt.Errorf("--flag: %w", err)
			}
			q.Flags |= flag
		}
	}
	return askQuestion(c, q)
}

func askIgnore(c *cli.Context) error {
	operands, err := askOperands(c)
	if err != nil {
		return err
	}
	rules, err := interruptible(c.Context, func() ([]string, error) { return readRulesFile(c) })
	if err != nil {
		return fmt.Errorf("--rules-file %s: %w", c.String("rules-file"), err)
	}
	q, err := ask.Ignore{
		Path: operands[0], Rules: append(rules, c.StringSlice("rule")...), Nested: c.StringSlice("nested"), Excludes: c.StringSlice("exclude"),
		Dir: c.Bool("dir"), Symlink: c.Bool("symlink"), IgnoreCase: c.Bool("ignorecase"),
	}.Question()
	if err != nil {
		return err
	}
	return askQuestion(c, q)
}

func readRulesFile(c *cli.Context) ([]string, error) {
	switch {
	case !c.IsSet("rules-file"):
		return nil, nil
	case c.String("rules-file") == "-":
		return ask.ReadRules(c.App.Reader)
	}
	file, err := os.Open(c.String("rules-file"))
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the file
	}
	defer file.Close()
	return ask.ReadRules(file)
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

func askQuestion(c *cli.Context, q corpus.Question) error {
	asked, err := ask.NewCase(q, c.String("id"), c.String("note"))
	if err != nil {
		return err
	}
	options := lineupOptions(c)
	options.Isolate = true // the defining procedure, which can also name the deciding rule
	defining := oraclesThat(c, func(r *oracles.Reference) bool { return slices.Contains(r.Kinds, q.Kind) })
	opining := oraclesThat(c, func(r *oracles.Reference) bool { return r.Standing && slices.Contains(r.Opines, q.Kind) })
	inquiry, err := withPanel(c, options, append(defining, opining...), func(panel []*oracles.Implementation) (*ask.Inquiry, error) {
		return ask.Put(c.Context, asked, panel)
	})
	if err != nil {
		return err
	}
	return emit(c, inquiry.Report())
}
