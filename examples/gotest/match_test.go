// This test holds the standard library's path.Match to a small corpus.
package gotest

import (
	"flag"
	"path"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/corpustest"
	"github.com/globoracle/globoracle/oracles"
)

var update = flag.Bool("update", false, "rewrite the known divergences")

func TestMatch(t *testing.T) {
	corpustest.Run(t, corpustest.Subject{
		Name:  "path.Match",
		Kinds: []corpus.Kind{corpus.MatchGlobPath},
		Gaps:  map[string]string{"braces": "it has no alternatives"},
		Answer: func(q *corpus.Question) oracles.Reply {
			matched, err := path.Match(q.Pattern, q.Path)
			if err != nil {
				return oracles.Reply{Answer: corpus.Rejected(corpus.Rejection{})}
			}
			return oracles.Reply{Answer: corpus.Verdict(matched)}
		},
		Known:       "testdata/known.jsonl",
		UpdateKnown: *update,
	}, "testdata/cases.jsonl") // leave the path out for the shipped corpus
}
