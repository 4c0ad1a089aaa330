package hunt

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// Cause is what some failing questions are taken to have in common.
type Cause struct {
	// Case is the smallest that shows it, with the oracle's answer.
	Case  *corpus.Case
	Shape string
	// Members are the indices of the questions.
	Members []int
}

// Causes shrinks the questions on which a subject differs from an oracle, and groups
// them as a hunt does. One that is no hit, or that ctx leaves no time for, is in no Cause.
func Causes(ctx context.Context, subject, oracle *oracles.Implementation, questions []*corpus.Question) (causes []Cause) {
	h := New(Config{Subject: subject, Oracles: []*oracles.Implementation{oracle}})
	var hits []*hit
	for _, f := range h.fields {
		hits = append(hits, f.hitsAmong(ctx, questions)...)
	}
	for _, hit := range hits {
		h.focus(hit)
	}
	slices.SortStableFunc(hits, func(a, b *hit) int { return a.size - b.size })
	for wave := range slices.Chunk(hits, mostUnexplained) {
		h.file(clock{ctx, ctx, ctx}, h.shrink(ctx, wave))
	}
	for _, f := range h.newFaults() {
		cause := Cause{Case: f.record(), Shape: f.describeShape()}
		for _, hit := range hits {
			if hit.fault.current() == f {
				cause.Members = append(cause.Members, slices.Index(questions, hit.question))
			}
		}
		slices.Sort(cause.Members)
		causes = append(causes, cause)
	}
	return causes
}
