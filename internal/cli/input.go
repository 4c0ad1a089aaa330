package cli

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/report"
)

// loadCorpus reads the operands, or with none the shipped corpus.
func loadCorpus(c *cli.Context) (*corpus.Corpus, error) {
	defer progress.Show(c.App.ErrWriter, func() string { return "reading the corpus" })()
	loaded, err := interruptible(c.Context, func() (*corpus.Corpus, error) {
		return corpus.Loader{Stdin: c.App.Reader, Sources: roster(c).Sources()}.Load(corpusPaths(c)...)
	})
	for i := 0; err == nil && i < len(loaded.Files); i++ {
		err = protect(c, loaded.Files[i].Path)
	}
	return loaded, err
}

// interruptible lets Ctrl-C end a read that may wait for ever, as on a terminal.
func interruptible[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func idFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "id", Usage: "take only cases whose id matches `GLOB`"}
}

func selectionFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "kind", Usage: "take only cases of `KIND`"},
		idFlag(),
		&cli.StringFlag{Name: "shard", Usage: "take only part `I/N` of the cases, counting from 1"},
	}
}

// selection reads those of selectionFlags that the command has.
func selection(c *cli.Context) (s report.Selection, err error) {
	s.IDs = append(s.IDs, c.StringSlice("id")...)
	for _, name := range c.StringSlice("kind") {
		kind, err := corpus.ParseKind(name)
		if err != nil {
			return s, fmt.Errorf("--kind: %w", err)
		}
		s.Kinds = append(s.Kinds, kind)
	}
	if c.IsSet("shard") {
		s.Shard, err = report.ParseShard(c.String("shard"))
	}
	return s, err
}
