package hunt

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
)

const (
	// hitsAtOnce share their batches of trials.
	hitsAtOnce       = 18
	trialsAtOnce     = 256
	slowTrialsAtOnce = 8
)

// minimal is a hit after shrinking. Its question is nil if it did not hold alone.
type minimal struct {
	*hit
	job *shrink.Job
}

func (m *minimal) variant() *variant {
	return m.field.newVariant(m.job.Question, m.verdict, m.job.Symptom)
}

func (h *Hunt) shrink(ctx context.Context, hits []*hit) []*minimal {
	var parts [][]*minimal
	shrunk, together := make([]*minimal, len(hits)), map[*field]int{}
	for i, hit := range hits {
		f := hit.field
		m := &minimal{hit, &shrink.Job{
			Method: f.tactic.Method, Question: hit.question, Symptom: hit.symptom(hit.verdict), Admits: f.admits, Page: trialsAtOnce,
		}}
		m.job.Enough = func() bool { return h.hasLike(m) }
		at, open := together[f]
		switch shrunk[i] = m; {
		case hit.verdict.isFailure() || f.tactic.Reduce != nil: // alone, as a hang ends the batch that it is in
			m.job.Page, parts = slowTrialsAtOnce, append(parts, []*minimal{m})
		case open && len(parts[at]) < hitsAtOnce:
			parts[at] = append(parts[at], m)
		default:
			together[f], parts = len(parts), append(parts, []*minimal{m})
		}
	}
	parallel.Each(h.Jobs, parts, func(_ int, part []*minimal) {
		if part[0].field.tactic.Reduce != nil {
			part[0].reduce(ctx)
		} else {
			shrinkTogether(ctx, part)
		}
	})
	h.stats.Shrunk += len(shrunk)
	return shrunk
}

// hasLike reports whether a job has come to the shape, and nearly the size, of a
// case that is filed. Going on would only find that case again, or slide into another fault.
func (h *Hunt) hasLike(m *minimal) bool {
	own := m.variant()
	return slices.ContainsFunc(h.faults, func(f *fault) bool {
		return f.field == m.field && slices.ContainsFunc(f.variants, func(v *variant) bool {
			return v.shape == own.shape && v.symptom == own.symptom && v.covers(own) && v.size <= own.size && own.size <= v.size*5/4
		})
	})
}

func shrinkTogether(ctx context.Context, part []*minimal) {
	jobs := make([]*shrink.Job, len(part))
	for i, m := range part {
		jobs[i] = m.job
	}
	shrink.Run(ctx, jobs, func(trials []shrink.Trial) []shrink.Symptom {
		questions, symptoms := make([]*corpus.Question, len(trials)), make([]shrink.Symptom, len(trials))
		for k, trial := range trials {
			questions[k] = trial.Question
		}
		for k, e := range part[0].field.compare(ctx, questions, false) {
			symptoms[k] = e.symptom(part[trials[k].Job].verdict)
		}
		return symptoms
	})
}

// reduce leaves the shrinking to a tactic that has its own.
func (m *minimal) reduce(ctx context.Context) {
	fails := func(alone bool) func([]*corpus.Question) []bool {
		return func(questions []*corpus.Question) []bool {
			failing := make([]bool, len(questions))
			if ctx.Err() != nil {
				return failing
			}
			for _, e := range m.field.compare(ctx, m.field.admitted(questions), alone) {
				failing[slices.Index(questions, e.question)] = e.verdict == m.verdict
			}
			return failing
		}
	}
	together := fails(false)
	if m.verdict.isFailure() {
		together = nil
	}
	m.job.Question = m.field.tactic.Reduce(m.question, m.focus, together, fails(true))
	m.job.Done = ctx.Err() == nil
}

func (f *field) admitted(questions []*corpus.Question) []*corpus.Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q *corpus.Question) bool { return !f.admits(q) })
}

// hitsAmong asks given questions, as far as they are in the field.
func (f *field) hitsAmong(ctx context.Context, questions []*corpus.Question) (hits []*hit) {
	for _, e := range f.compare(ctx, slices.DeleteFunc(slices.Clone(questions), func(q *corpus.Question) bool { return !f.takes(q) }), true) {
		if e.verdict.isHit() {
			hits = append(hits, &hit{exchange: e, field: f, shape: f.tactic.Shape(e.question), alone: true, shrunk: true})
		}
	}
	return hits
}
