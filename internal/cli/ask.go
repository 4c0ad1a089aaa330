package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/ask"
	"github.com/globoracle/globoracle/internal/evidence/record"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

func askCommand() *cli.Command {
	const (
		ignoreExample  = "ask ignore build/x.o --rule '*.o' --rule '!x.o'"
		matchExample   = "ask match '@(a|b).c' a.c --flag extglob"
		globExample    = "ask glob 'src/*.rs' src/bin/main.rs"
		bashExample    = "ask bash 'src/**/*.c' src/a.c --option globstar"
		fnmatchExample = "ask fnmatch '*.c' src/a.c --option pathname"
		appendExample  = "ask glob 'a/**' a --append corpus/bugs.jsonl --expected true --oracle-defect"
	)
	return &cli.Command{
		Name:        "ask",
		Usage:       "put one question to everything that can answer it",
		Description: examples(ignoreExample, matchExample, globExample, bashExample, fnmatchExample, appendExample),
		Subcommands: []*cli.Command{
			{
				Name: "ignore", Usage: "does Git ignore a path", ArgsUsage: "PATH",
				Description: examples(ignoreExample, "ask ignore node_modules --symlink --rules-file .gitignore"),
				Flags:       askFlags(ignoreFlags()...), Action: askIgnore,
			},
			patternCommand("match", corpus.Matcher, "does a pattern match a path, where wildcards cross /", matchExample),
			patternCommand("glob", corpus.MatchGlobPath, "does a pattern match a path, where only ** crosses /", globExample),
			patternCommand("bash", corpus.BashGlob, "does bash expand a pattern to a path", bashExample),
			patternCommand("fnmatch", corpus.Fnmatch, "does glibc's fnmatch match a path", fnmatchExample),
		},
		Action: func(*cli.Context) error {
			return errors.New("ask what? ignore, match, glob, bash or fnmatch; see: globoracle ask --help")
		},
	}
}

func askFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{
		&cli.BoolFlag{Name: "encoded", Usage: `read the operands in the corpus's byte codec, where \xNN is a byte`},
		&cli.StringFlag{Name: "id", Usage: "give the corpus line the id `ID`", DefaultText: "made from the question"},
		&cli.StringFlag{Name: "note", Usage: "give the corpus line the note `TEXT`"},
		&cli.StringFlag{Name: "expected", Usage: "make `VALUE`, true or false, the contract", DefaultText: "the oracle's answer"},
		&cli.StringFlag{Name: "append", Usage: "add the corpus line to `FILE`", TakesFile: true, Action: checkWritable},
		&cli.StringSliceFlag{Name: "oracle", Usage: "take the corpus line from the oracle `NAME`, such as one of your own"},
		&cli.BoolFlag{Name: "setup", Usage: "first install the oracles that are missing"},
		gitFlag(), timeoutFlag(lineup.DefaultTimeout), allowGapsFlag(),
	}, markerFlags(), panelFlags(), outputFlags())
}

func askDraft(c *cli.Context) (ask.Draft, error) {
	draft := ask.Draft{ID: c.String("id"), Provenance: provenance(c)}
	switch value := c.String("expected"); {
	case value == "true", value == "false":
		draft.Expected = corpus.Verdict(value == "true")
	case c.IsSet("expected"):
		return draft, fmt.Errorf("--expected is true or false, not %q", value)
	}
	return draft, nil
}

// deciders returns the oracles whose answer a corpus line may hold, the best first.
func deciders(c *cli.Context, kind corpus.Kind) ([]lineup.Choice, error) {
	if c.IsSet("oracle") {
		named, err := namedOnly(c)
		return slices.DeleteFunc(named, isSubject), err
	}
	defining := oraclesThat(c, func(r *oracles.Reference) bool { return slices.Contains(r.Kinds, kind) })
	// The format has records of only the standing oracles for a kind that is not their own.
	opining := oraclesThat(c, func(r *oracles.Reference) bool { return r.Standing && slices.Contains(r.Opines, kind) })
	return append(defining, opining...), nil
}

func askQuestion(c *cli.Context, q corpus.Question, warnings ...corpus.Problem) (err error) {
	var topic *record.Topic
	if c.IsSet("append") {
		if topic, err = openAppend(c); err != nil {
			return fmt.Errorf("--append: %w", err)
		}
	}
	inquiry, err := inquire(c, q)
	if err != nil {
		return err
	}
	if inquiry.Warnings = warnings; topic != nil {
		inquiry.Append(topic, neighbours(c, topic.Path))
	}
	return emit(c, inquiry.Report())
}

func inquire(c *cli.Context, q corpus.Question) (*ask.Inquiry, error) {
	draft, err := askDraft(c)
	if err != nil {
		return nil, err
	}
	asked, err := draft.NewCase(q)
	if err != nil {
		return nil, err
	}
	chosen, err := deciders(c, q.Kind)
	if err != nil {
		return nil, err
	}
	options := lineupOptions(c)
	options.Isolate = true // the defining procedure, which can also name the deciding rule
	return withPanel(c, options, chosen, []*corpus.Case{asked}, func(panel []*oracles.Implementation) (*ask.Inquiry, error) {
		return ask.Put(c.Context, asked, draft, panel[:len(chosen)], panel[len(chosen):])
	})
}

func openAppend(c *cli.Context) (*record.Topic, error) {
	if c.String("append") == "" {
		return nil, errors.New("it needs a file's name")
	}
	return record.OpenTopic(c.String("append"), roster(c).Sources())
}

// neighbours returns the cases that a file's must not share an id with: those of
// the files beside it, and of the project's corpus if it is part of that.
func neighbours(c *cli.Context, file string) (cases []*corpus.Case) {
	var paths []string
	entries, _ := os.ReadDir(filepath.Dir(file)) // what cannot be read is in no corpus with it
	for _, entry := range entries {
		if entry.Type().IsRegular() && corpus.IsTopicFile(entry.Name()) {
			paths = append(paths, filepath.Join(filepath.Dir(file), entry.Name()))
		}
	}
	if own := settingsOf(c).project.Corpus; overlaps(file, own) {
		paths = own
	}
	for _, path := range paths {
		if loaded, err := corpus.Load(path); err == nil {
			cases = append(cases, loaded.Cases...)
		}
	}
	return cases
}
