package hunt

import (
	"cmp"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// How many hits of a field are shrunk in one wave.
const (
	mostUnexplained = 36
	// The appetite for hits that a found fault could explain is largest after a
	// new fault, and falls while they keep shrinking to old ones.
	mostAppetite, leastAppetite = 48, 6
	// mostWaves bounds a round whose hits stay unexplained.
	mostWaves = 3
)

// hit is a question on which the subject and the oracle differ.
type hit struct {
	exchange
	field *field
	shape syntax.Shape // of its focus, if it has one
	focus *corpus.Question
	size  int
	alone bool
	// rule is the one that its path was made from, and file the user's rule file that has it.
	rule, file string
	// fault is what it was shrunk to, or is taken for.
	fault  *fault
	shrunk bool
}

// triage is what a field remembers in order to choose the hits that may be new.
type triage struct {
	appetite  int
	byFeature [syntax.Features]int // how many of the shrunk hits had it
	byShape   map[syntax.Shape]int
	failures  []*variant
}

// digest turns a round's hits into faults. Only some are shrunk; the rest are
// counted under the fault whose features they have.
func (h *Hunt) digest(t clock, hits []*hit) {
	h.focusAll(hits)
	for wave, news := 0, true; wave < mostWaves && news && t.shrinking.Err() == nil; wave++ {
		var chosen []*hit
		for _, f := range h.fields {
			chosen = append(chosen, h.choose(f, hits, wave == 0)...)
		}
		news = h.file(t, h.shrink(t.shrinking, chosen))
	}
	h.attribute(t, hits)
}

// focusAll also puts the small hits first, as they seldom slide into another fault.
func (h *Hunt) focusAll(hits []*hit) {
	for _, hit := range hits {
		h.focus(hit)
	}
	slices.SortStableFunc(hits, func(a, b *hit) int { return a.size - b.size })
}

// focus lets the most novel part of a hit stand for it.
func (h *Hunt) focus(hit *hit) {
	t := hit.field.tactic
	if hit.size = t.Size(hit.question); t.Focus == nil || hit.verdict != diverged {
		return
	}
	for _, part := range t.Focus(hit.question, hit.field.owed(hit.exchange), hit.subject.Answer) {
		if hit.focus, hit.shape, hit.size = part, t.Shape(part), t.Size(part); h.explain(hit) == nil {
			return
		}
	}
}

func (h *Hunt) choose(f *field, hits []*hit, alsoExplained bool) (chosen []*hit) {
	var unexplained, explained, slow []*hit
	for _, hit := range hits {
		if hit.field != f || hit.shrunk {
			continue
		}
		switch old := h.explain(hit); {
		case old != nil && (hit.verdict == hung || !alsoExplained || old.variants[0].core.Large() && f.appetite < mostAppetite):
		case hit.verdict.isFailure():
			slow = append(slow, hit)
		case old == nil:
			unexplained = append(unexplained, hit)
		default:
			explained = append(explained, hit)
		}
	}
	if f.byShape == nil || h.UpdateKnown {
		f.appetite = mostAppetite
	}
	most := cmp.Or(f.tactic.Shrinks, mostUnexplained)
	appetite := max(1, f.appetite*most/mostUnexplained)
	most = min(most, 2*appetite)
	if f.tactic.Shrinks > 0 { // each costs many processes, and the first hits mostly have one cause
		appetite = max(1, appetite/3)
		if h.firstFault(f, diverged) == nil {
			most = 2
		}
	}
	if alsoExplained {
		f.appetite = max(leastAppetite, f.appetite*2/3)
	}
	return slices.Concat(f.pick(unexplained, most), f.pick(explained, appetite), f.pick(h.unexplainedFirst(slow), 1))
}

func (h *Hunt) unexplainedFirst(hits []*hit) []*hit {
	if i := slices.IndexFunc(hits, func(hit *hit) bool { return h.explain(hit) == nil }); i >= 0 {
		return hits[i : i+1]
	}
	return hits
}

// pick takes by turns the hit with the feature, and with the whole shape, that
// was shrunk least often. It takes at most one for a rule.
func (f *field) pick(hits []*hit, n int) (picked []*hit) {
	if f.byShape == nil {
		f.byShape = map[syntax.Shape]int{}
	}
	for len(picked) < n && len(hits) > 0 {
		staleness := f.featureStaleness
		if len(picked)%2 == 0 {
			staleness = func(hit *hit) int { return f.byShape[hit.shape] }
		}
		best, least := hits[0], staleness(hits[0])
		for i := 1; i < len(hits) && least > 0; i++ {
			if s := staleness(hits[i]); s < least {
				best, least = hits[i], s
			}
		}
		picked, best.shrunk = append(picked, best), true
		f.remember(best.shape)
		hits = slices.DeleteFunc(hits, func(other *hit) bool {
			return other == best || other.file == best.file && other.rule == best.rule && (best.rule != "" || other.shape == best.shape)
		})
	}
	return picked
}

func (t *triage) remember(shape syntax.Shape) {
	const mostShapes = 1 << 16
	if len(t.byShape) == mostShapes {
		clear(t.byShape)
	}
	t.byShape[shape]++
	for feature := range shape.Each() {
		t.byFeature[feature]++
	}
}

func (t *triage) featureStaleness(hit *hit) int {
	least := 1 << 30
	for feature := range hit.shape.Each() {
		least = min(least, t.byFeature[feature])
	}
	return least
}
