package hunt

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// fault is a group of hits whose minimal cases have one shape.
type fault struct {
	exchange // the smallest case, confirmed
	field    *field
	shape    syntax.Shape
	core     syntax.Shape
	hits     int
	known    bool
	// declaredAs is a case that declares a divergence of the oracle with this shape.
	declaredAs string
	// seenIn is the user's rule file that shows it, and seenAs the rules and path that do.
	seenIn string
	seenAs *corpus.Question
}

// ruleKey is one rule of one of the user's files.
type ruleKey struct {
	file, rule string
	verdict    verdict
}

// covers reports whether another's minimal case is taken to have this cause.
func (f *fault) covers(other *fault) bool {
	return f.field == other.field && f.verdict == other.verdict &&
		(f.core == other.core || f.core.Telling() && other.core.Contains(f.core))
}

// file puts each minimal case with its fault. One that starts a fault, or
// becomes its example, is confirmed first.
func (h *Hunt) file(ctx context.Context, shrunk []*minimal, known bool) {
	for _, m := range shrunk {
		found := m.fault()
		found.known = known
		var old *fault
		if i := slices.IndexFunc(h.faults, func(f *fault) bool { return f.covers(found) }); i >= 0 {
			old = h.faults[i]
		}
		if old == nil || old.core == found.core && found.size() < old.size() {
			if !h.confirm(ctx, found) {
				continue
			}
			old = h.add(found)
		}
		if m.file != "" {
			h.byRule[ruleKey{m.file, m.Rule, m.verdict}] = old
			if old.seenIn == "" {
				old.seenIn, old.seenAs = m.file, m.job.Trimmed
			}
		}
	}
	h.found.Store(int64(len(h.newFaults())))
}

func (h *Hunt) confirm(ctx context.Context, f *fault) bool {
	alone := f.field.confirm(ctx, f.question)
	if alone.verdict == f.verdict {
		f.exchange = alone
		return true
	}
	if ctx.Err() == nil {
		h.complain(fmt.Sprintf("a hit did not hold when it was asked alone, so answers depend on earlier questions or on chance: %s then gave %s, and %s %s, to %s",
			f.field.oracle.Name, describeReply(alone.oracle), h.Subject.Name, describeReply(alone.subject), describeQuestion(f.question)))
	}
	return false
}

// add makes a fault take the place of those that it covers.
func (h *Hunt) add(f *fault) *fault {
	h.faults = slices.DeleteFunc(h.faults, func(old *fault) bool {
		if !f.covers(old) || old.known && !f.known && old.core != f.core {
			return false
		}
		f.hits, f.known = f.hits+old.hits, f.known || old.known
		f.seenIn, f.seenAs = cmp.Or(f.seenIn, old.seenIn), cmp.Or(f.seenAs, old.seenAs)
		for key, target := range h.byRule {
			if target == old {
				h.byRule[key] = f
			}
		}
		return true
	})
	h.faults = append(h.faults, f)
	return f
}

// explain guesses a hit's fault without shrinking it: the one that its rule has
// shown before, or the most particular one whose features it has.
func (h *Hunt) explain(hit hit) *fault {
	if hit.file != "" {
		return h.byRule[ruleKey{hit.file, hit.Rule, hit.verdict}]
	}
	var best *fault
	for _, f := range h.faults {
		if f.field == hit.field && f.verdict == hit.verdict && hit.shape.Contains(f.core) && (best == nil || f.rank() > best.rank()) {
			best = f
		}
	}
	return best
}

func (f *fault) rank() int {
	if f.core.Telling() {
		return 64 + f.core.Size()
	}
	return f.core.Size()
}

func (h *Hunt) attribute(hits []hit) {
	for _, hit := range hits {
		f := h.explain(hit)
		if f != nil {
			f.hits++
		}
		if hit.file != "" && (f == nil || !f.known) {
			h.fileHits[hit.file]++
		}
	}
}

// newFaults returns those that are not known, the simplest first, and those
// that may be the oracle's last.
func (h *Hunt) newFaults() []*fault {
	faults := slices.DeleteFunc(slices.Clone(h.faults), func(f *fault) bool { return f.known })
	slices.SortStableFunc(faults, func(a, b *fault) int {
		return cmp.Or(min(len(a.declaredAs), 1)-min(len(b.declaredAs), 1), a.size()-b.size())
	})
	return faults
}

func (f *fault) describeShape() string { return f.field.tactic.Vocabulary.Describe(f.shape) }

func (f *fault) size() int { return f.field.tactic.Size(f.question) }
