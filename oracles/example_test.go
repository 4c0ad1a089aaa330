package oracles_test

import (
	"context"
	"fmt"
	"path"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

func ExampleCoordinator_Run() {
	subject := &oracles.Implementation{
		Name: "path.Match", Kinds: []corpus.Kind{corpus.MatchGlobPath},
		Adapter: oracles.Func(func(q *corpus.Question) oracles.Reply {
			matched, err := path.Match(q.Pattern, q.Path)
			return oracles.Reply{Answer: corpus.Verdict(matched), Err: err}
		}),
	}
	var cases []*corpus.Case
	for _, pattern := range []string{"*", "[!b]", "["} {
		question := corpus.Question{Kind: corpus.MatchGlobPath, Pattern: pattern, Path: "a"}
		cases = append(cases, &corpus.Case{Question: question, Expected: corpus.Verdict(true)})
	}
	table, _ := oracles.Coordinator{}.Run(context.Background(), cases, []*oracles.Implementation{subject})
	for row, c := range cases {
		fmt.Println(c.Pattern, table.At(row, 0).Outcome)
	}
	// Output:
	// * agree
	// [!b] undeclared-divergence
	// [ error
}

func ExampleJudge() {
	var none corpus.Answer
	fmt.Println(oracles.Judge(corpus.Verdict(false), corpus.Verdict(true), corpus.Verdict(true), false))
	fmt.Println(oracles.Judge(corpus.Verdict(false), none, none, false))
	// Output:
	// known-divergence
	// error
}
