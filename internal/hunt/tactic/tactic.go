// Package tactic holds the value that says how one kind is hunted. The hunt
// itself asks this value, and knows no kind by its name.
package tactic

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

// Tactic is how the questions of a kind are made, asked, shrunk and told apart.
// Its functions are pure, and are called from several goroutines at once.
type Tactic struct {
	// Generate returns questions that have much in common, such as one pattern
	// with many paths. The hunt drops those that either side does not take.
	Generate func(*generate.Generator, generate.Scope) []generate.Candidate
	// Mutate is Generate, starting from a case of a corpus, which it must not change.
	Mutate func(*generate.Generator, corpus.Question) []generate.Candidate
	// Enumerate, if set, yields the questions for every pattern of up to so many
	// tokens, the shortest first.
	Enumerate func(scope generate.Scope, tokens int) iter.Seq[[]generate.Candidate]
	// Admits reports whether a question is worth asking, and could be a valid record.
	Admits func(*corpus.Question) bool

	// Method shrinks a hit, and brings it to its canonical form. The Shape of the
	// result is what faults are grouped by.
	shrink.Method
	// Vocabulary names the features of a Shape.
	Vocabulary *syntax.Vocabulary

	// Weight is how often the kind is asked beside an oracle's others; zero means 1.
	Weight int
	// Batch is the most questions that are asked at once; zero picks a default.
	Batch int
	// Paths, if set, says how many verdicts an answer holds. Otherwise it holds one.
	Paths func(*corpus.Question) int
	// Compare, if set, takes the place of AskBoth, except for a candidate that is
	// Alone. A finding is always confirmed without it.
	Compare Comparison

	// Shapes, if set, is a quicker way to the Shape of each candidate of one set.
	Shapes func([]generate.Candidate) []syntax.Shape
	// Focus, if set, guesses at the parts of a hit that show it, one for each wrong
	// path. The most novel of them stands for the hit when hits are chosen.
	Focus func(q *corpus.Question, evidence, answer corpus.Answer) []*corpus.Question
	// Reduce, if set, takes the place of the Method's Steps. It returns a minimal
	// question that fails alone, or nil. together asks by Compare, and is nil for a
	// crash or a hang. focus may be nil.
	Reduce func(hit, focus *corpus.Question, together, alone func([]*corpus.Question) []bool) *corpus.Question
	// Shrinks, if set, is the most unexplained hits that are shrunk in a round.
	Shrinks int
}

// Comparison puts questions to both sides, and returns one reply of each for each.
type Comparison func(ctx context.Context, oracle, subject oracles.Adapter, questions []*corpus.Question) (evidence, answers []oracles.Reply)

// AskBoth is the plain Comparison. The subject gets the questions in the opposite
// order, so that what one question leaves behind for the next cannot cancel out.
func AskBoth(ctx context.Context, oracle, subject oracles.Adapter, questions []*corpus.Question) (evidence, answers []oracles.Reply) {
	reversed := slices.Clone(questions)
	slices.Reverse(reversed)
	var both sync.WaitGroup
	both.Go(func() { evidence = oracles.Ask(ctx, oracle, questions) })
	answers = oracles.Ask(ctx, subject, reversed)
	both.Wait()
	slices.Reverse(answers)
	return evidence, answers
}
