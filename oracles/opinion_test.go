package oracles_test

import (
	"context"
	"fmt"
	"path"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// A reference without lists gives its opinion on one path by path.
func ExamplePanel() {
	reference := &oracles.Implementation{
		Name: "path.Match", Kinds: []corpus.Kind{corpus.MatchGlobPath},
		Reference: &oracles.Reference{Opines: []corpus.Kind{corpus.MatchPaths, corpus.MatchPathIndices}},
		Adapter: oracles.Func(func(q *corpus.Question) oracles.Reply {
			matches, err := path.Match(q.Pattern, q.Path)
			return oracles.Reply{Answer: corpus.Verdict(matches), Err: err}
		}),
	}
	member := oracles.Panel([]*oracles.Implementation{reference})[0]
	for _, reply := range oracles.Ask(context.Background(), member.Adapter, []*corpus.Question{
		{Kind: corpus.MatchPaths, Pattern: "*.c", Paths: []string{"a.c", "a.h", "b.c"}},
		{Kind: corpus.MatchPaths, Pattern: "*.c", Paths: []string{"src/a.c"}},
		{Kind: corpus.MatchPaths, Pattern: "[", Paths: []string{"a"}},
		{Kind: corpus.MatchPathIndices, Pattern: "*.h", Paths: []string{"a.c", "a.h"}},
	}) {
		fmt.Println(reply.Answer)
	}
	// Output:
	// ["a.c","b.c"]
	// no answer
	// no answer
	// [1]
}
