package shell

import (
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
)

// Sample returns n questions such as a hunt asks, always the same, for tests and benchmarks.
func Sample(t *tactic.Tactic, kind corpus.Kind, n int) (questions []*corpus.Question) {
	for g := generate.New(1, 0); len(questions) < n; {
		g.Swarm()
		for _, c := range t.Generate(g, generate.Scope{Kind: kind}) {
			if t.Admits(&c.Question) {
				questions = append(questions, &c.Question)
			}
		}
	}
	return questions[:n]
}
