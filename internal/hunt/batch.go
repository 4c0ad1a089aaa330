package hunt

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

const (
	// pathsPerSet is how many paths are drawn for one set of rules or one pattern.
	pathsPerSet      = 16
	pathsPerRuleFile = 64
	// revisitOneIn is how often a question that looks like a found fault is still asked.
	revisitOneIn = 8
)

// probe is a generated question.
type probe struct {
	generate.Candidate
	shape syntax.Shape
	// file is the user's rule file that it asks about, unchanged, if it does.
	file string
}

// hit is a question on which the subject and the oracle differ.
type hit struct {
	probe
	field   *field
	verdict verdict
}

// batch is a run of questions that depends only on the seed, its number, and
// the faults of earlier rounds.
type batch struct {
	number, size int
	first        int // how many cases were planned before it
	field        *field

	stats    Stats
	compared []string // the user's rule files on which both answered
	hits     []hit
	problems []string
	cutShort bool
}

func (h *Hunt) ask(ctx context.Context, b *batch) {
	probes := h.generate(b)
	questions := make([]*corpus.Question, len(probes))
	for i := range probes {
		questions[i] = &probes[i].Question
	}
	exchanges := b.field.compare(ctx, questions)
	b.spotCheck(ctx, exchanges)
	if ctx.Err() != nil {
		b.problems, b.cutShort = nil, true
		return
	}
	// A subject that was given up has failed on some question, which is the finding.
	subjectFailed := slices.ContainsFunc(exchanges, func(e exchange) bool { return e.verdict == failed })
	for i, e := range exchanges {
		b.stats.count(e)
		if file := probes[i].file; file != "" && (e.verdict == agreed || e.verdict.isHit()) && !slices.Contains(b.compared, file) {
			b.compared = append(b.compared, file)
		}
		if e.verdict.isHit() {
			b.hits = append(b.hits, hit{probes[i], b.field, e.verdict})
		} else if e.verdict == unanswered && len(b.problems) == 0 && (e.oracle.Err != nil || !subjectFailed) {
			b.problems = append(b.problems, b.field.describeUnanswered(e))
		}
	}
	h.asked.Add(int64(len(exchanges)))
}

// spotCheck holds one of the batch's answers to the oracle's slow procedure. A
// fault that the fast one shared with the subject would otherwise go unseen.
func (b *batch) spotCheck(ctx context.Context, exchanges []exchange) {
	if b.field.oracle.Confirm == nil || len(exchanges) == 0 {
		return
	}
	e := exchanges[b.number%len(exchanges)]
	alone := oracles.Ask(ctx, b.field.oracle.Confirm, []*corpus.Question{e.question})[0]
	if b.stats.Isolated++; e.oracle.Err == nil && !e.oracle.Answer.Admits(alone.Answer) {
		b.problems = append(b.problems, describeUnsteady(b.field.oracle, e.question, e.oracle, alone))
	}
}

func (h *Hunt) generate(b *batch) []probe {
	g := generate.New(h.Seed, uint64(b.number))
	probes := make([]probe, 0, b.size)
	// The bound ends a batch even if the subject's gaps leave nothing to ask.
	for set := 0; len(probes) < b.size && set < 64*b.size; set++ {
		candidates, file := h.candidates(g, b, set)
		if len(candidates) == 0 {
			continue
		}
		revisit := g.IntN(revisitOneIn) == 0
		for _, c := range candidates {
			p := probe{Candidate: c, file: file}
			if file == "" {
				p.shape = b.field.tactic.Shape(&c.Question)
			}
			if len(probes) < b.size && (file != "" || !h.avoids(b.field, p.shape, revisit)) && b.field.admits(&p.Question) {
				probes = append(probes, p)
			}
		}
	}
	return probes
}

// avoids spends the time on other faults than those already found. A crash or
// a hang is so slow that it is never sought again.
func (h *Hunt) avoids(f *field, shape syntax.Shape, revisit bool) bool {
	return slices.ContainsFunc(h.faults, func(fault *fault) bool {
		return fault.field == f && fault.core.Size() > 0 && shape.Contains(fault.core) &&
			(fault.verdict == failed || !revisit && fault.core.Telling())
	})
}

// candidates returns questions that share their rules or their pattern. With
// rule files as the only seeds, nothing else is asked.
func (h *Hunt) candidates(g *generate.Generator, b *batch, set int) (candidates []generate.Candidate, file string) {
	f, seeds := b.field, h.Seeds
	ignore := f.kinds[0].HasRules()
	switch {
	case ignore && len(seeds.ruleFiles) > 0 && (len(seeds.cases) == 0 || set%2 == 0):
		seed := seeds.inTurn(b.first/pathsPerRuleFile + set)
		q := corpus.Question{Kind: corpus.Ignore, IgnoreRules: seed.rules}
		if h.MutateRules && g.IntN(2) == 0 {
			return g.Candidates(g.MutateRules(excerpt(g, q)), pathsPerSet), ""
		}
		return g.Candidates(q, pathsPerRuleFile), seed.path
	case len(h.seedCases[f]) > 0 && g.IntN(3) > 0:
		return f.tactic.Mutate(g, h.seedCases[f][g.IntN(len(h.seedCases[f]))]), ""
	}
	g.Swarm()
	return f.tactic.Generate(g, generate.Scope{Kind: generate.Pick(g, f.kinds...), Always: f.always, Sometimes: f.sometimes, Subject: f.subject}), ""
}

// excerpt keeps a few neighbouring rules, so that an edit to one of them is tested.
func excerpt(g *generate.Generator, q corpus.Question) corpus.Question {
	from := g.IntN(len(q.IgnoreRules))
	q.IgnoreRules = q.IgnoreRules[from:min(from+4, len(q.IgnoreRules))]
	return q
}
