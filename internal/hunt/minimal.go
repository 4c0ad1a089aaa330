package hunt

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
)

// novelty is how likely a hit is to be a new fault.
type novelty int

const (
	unexplained      novelty = iota
	plainlyExplained         // it has the features of a fault, but they are common ones
	explained
	slowAndUnexplained // a crash or a hang
	slowAndExplained
)

// shrinkBudget is how many hits of each novelty are shrunk in one round.
var shrinkBudget = map[novelty]int{unexplained: 32, plainlyExplained: 12, explained: 2, slowAndUnexplained: 1}

const (
	// hitsAtOnce share their batches of trials.
	hitsAtOnce       = 8
	trialsAtOnce     = 48
	slowTrialsAtOnce = 8
)

// minimal is a hit after shrinking.
type minimal struct {
	hit
	job *shrink.Job
}

// fault is the minimal case as a fault of its own, not yet confirmed.
func (m *minimal) fault() *fault {
	shape := m.field.tactic.Shape(m.job.Question)
	return &fault{exchange: exchange{question: m.job.Question, verdict: m.verdict}, field: m.field, shape: shape, core: shape.Core()}
}

// choose returns the hits that are worth shrinking, at most one for a rule.
func (h *Hunt) choose(hits []hit) []hit {
	var chosen []hit
	spent := map[novelty]int{}
	for _, hit := range hits {
		n := h.novelty(hit)
		if spent[n] < shrinkBudget[n] && !slices.ContainsFunc(chosen, hit.sameRule) {
			spent[n]++
			chosen = append(chosen, hit)
		}
	}
	return chosen
}

func (h hit) sameRule(other hit) bool { return h.Rule == other.Rule && h.file == other.file }

func (h *Hunt) novelty(hit hit) novelty {
	switch f := h.explain(hit); {
	case hit.verdict == failed && f == nil:
		return slowAndUnexplained
	case hit.verdict == failed:
		return slowAndExplained
	case f == nil:
		return unexplained
	case f.core.Telling() || hit.file != "":
		return explained
	}
	return plainlyExplained
}

func (h *Hunt) shrink(ctx context.Context, hits []hit) []*minimal {
	var parts [][]*minimal
	shrunk := make([]*minimal, len(hits))
	for i, hit := range hits {
		shrunk[i] = &minimal{hit: hit, job: &shrink.Job{Method: hit.field.tactic.Method, Question: &hits[i].Question, Admits: hit.field.admits, Page: trialsAtOnce}}
		if hit.verdict == failed { // alone, as a hang ends the batch that it is in
			shrunk[i].job.Page, parts = slowTrialsAtOnce, append(parts, shrunk[i:i+1])
		}
	}
	for _, f := range h.fields {
		own := slices.DeleteFunc(slices.Clone(shrunk), func(m *minimal) bool { return m.field != f || m.verdict == failed })
		parts = slices.AppendSeq(parts, slices.Chunk(own, hitsAtOnce))
	}
	parallel.Each(h.Jobs, parts, func(_ int, part []*minimal) { h.shrinkTogether(ctx, part) })
	h.stats.Shrunk += len(shrunk)
	return shrunk
}

func (h *Hunt) shrinkTogether(ctx context.Context, part []*minimal) {
	jobs := make([]*shrink.Job, len(part))
	for i, m := range part {
		jobs[i] = m.job
	}
	shrink.Run(ctx, jobs, func(trials []shrink.Trial) []bool {
		questions := make([]*corpus.Question, len(trials))
		for k, trial := range trials {
			questions[k] = trial.Question
		}
		fails := make([]bool, len(trials))
		for k, e := range part[0].field.compare(ctx, questions) {
			fails[k] = e.verdict == part[trials[k].Job].verdict
		}
		return fails
	})
}

// learnKnown shrinks the known divergences that still hold, so that hits of
// their shapes can be left out.
func (h *Hunt) learnKnown(ctx context.Context) {
	var hits []hit
	for _, f := range h.fields {
		hits = append(hits, f.hitsAmong(ctx, h.Known)...)
	}
	h.file(ctx, h.shrink(ctx, hits), true)
}

// hitsAmong asks given questions, as far as they are in the field.
func (f *field) hitsAmong(ctx context.Context, questions []*corpus.Question) (hits []hit) {
	for _, e := range f.compare(ctx, slices.DeleteFunc(slices.Clone(questions), func(q *corpus.Question) bool { return !f.admits(q) })) {
		if e.verdict.isHit() {
			given := hit{field: f, verdict: e.verdict}
			given.Question = *e.question
			hits = append(hits, given)
		}
	}
	return hits
}
