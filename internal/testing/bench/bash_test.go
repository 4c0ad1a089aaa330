//go:build linux

package bench

import (
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shell"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

// BenchmarkBash sets the fast path against one process for each case, both on one job.
func BenchmarkBash(b *testing.B) {
	m := testenv.Oracle(b, "bash", lineup.Options{})
	questions := shell.Sample(shell.Bash(), corpus.BashGlob, 20_000)
	const sample = 500
	began := time.Now()
	answerAll(b, m.Defining(), questions[:sample])
	plain := time.Since(began) / sample
	for b.Loop() {
		answerAll(b, m.Adapter, questions)
	}
	reportAgainst(b, plain, b.Elapsed()/time.Duration(b.N), len(questions))
}

func answerAll(b *testing.B, adapter oracles.Adapter, questions []*corpus.Question) {
	for i, reply := range oracles.Ask(b.Context(), adapter, questions) {
		if !reply.Answer.Exists() {
			b.Fatalf("%q: %+v", questions[i].Pattern, reply)
		}
	}
}
