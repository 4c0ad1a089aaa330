package corpustest_test

import (
	"os"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/corpustest"
	"github.com/globoracle/globoracle/oracles"
)

// This is the body of a test of a walker, here one that lists a single folder.
func ExampleRun() {
	_ = func(t *testing.T) {
		corpustest.Run(t, corpustest.Subject{
			Name:  "ReadDir",
			Kinds: []corpus.Kind{corpus.Walk},
			Answer: func(q *corpus.Question) oracles.Reply {
				entries, err := os.ReadDir(corpustest.Start(q))
				var files []string
				for _, entry := range entries {
					if !entry.IsDir() {
						files = append(files, entry.Name())
					}
				}
				return oracles.Reply{Answer: corpus.Paths(files), Err: err}
			},
		}, "testdata/walks.jsonl")
	}
}
