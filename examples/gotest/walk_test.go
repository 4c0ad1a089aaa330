package gotest

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/corpustest"
	"github.com/globoracle/globoracle/oracles"
)

// list is a small walker. It reads no rules above the folder in which it starts.
func list(dir string) (files []string, err error) {
	patterns, err := gitignore.ReadPatterns(osfs.New(dir), nil)
	if err != nil {
		return nil, err
	}
	rules := gitignore.NewMatcher(patterns)
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := entry.Name() == ".git" || rules.Match(strings.Split(name, "/"), entry.IsDir())
		if hidden && entry.IsDir() {
			return fs.SkipDir
		} else if !hidden && !entry.IsDir() {
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

// The known file accepts the one case that shows the walker's fault.
func TestWalk(t *testing.T) {
	corpustest.Run(t, corpustest.Subject{
		Name:  "list",
		Kinds: []corpus.Kind{corpus.Walk},
		Gaps:  map[string]string{"tracked": "it does not read the index"},
		Answer: func(q *corpus.Question) oracles.Reply {
			files, err := list(corpustest.Start(q))
			return oracles.Reply{Answer: corpus.Paths(files), Err: err}
		},
		Known:       "testdata/walk-known.jsonl",
		UpdateKnown: *update,
	}, "testdata/walks.jsonl")
}
