package hunt

import (
	"cmp"
	"iter"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
)

// Work goes in rounds, whose sizes do not depend on the number of jobs, so
// neither does what is found. The first are small, so that a subject that
// hangs is found out before it is asked much.
const (
	batchSize       = 1024
	batchesPerRound = 16
	// longBatchSize is for a long hunt, and spares processes.
	longBatchSize = 4096
)

// supply is where a field's questions come from.
type supply struct {
	// given yields what must be asked before any is drawn. It is nil once that is all planned.
	given   func() (set, bool)
	left    set // what did not fit the last batch
	unasked int // of the given, for lack of time or of answers
	batches int

	seedCases []*corpus.Question
	shipped   []*corpus.Question
}

// set is questions that have much in common, and the user's seed that they ask as it is, if they do.
type set struct {
	candidates []generate.Candidate
	seed       *seed
}

// prepare gives each field its supply and its precedents, and returns how to release them.
func (h *Hunt) prepare() (release func()) {
	shipped, err := corpus.Shipped()
	if err != nil {
		h.complain(err.Error())
		shipped = new(corpus.Corpus)
	}
	var stops []func()
	for _, f := range h.fields {
		for _, c := range shipped.Cases {
			if f.admits(&c.Question) {
				f.shipped = append(f.shipped, &c.Question)
			}
		}
		f.learnDeclared(h.Seeds, shipped.Cases)
		given, stop := iter.Pull(h.given(f))
		f.given, stops = given, append(stops, stop)
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// given yields every pattern of an exhaustive hunt, or else each seed once.
func (h *Hunt) given(f *field) iter.Seq[set] {
	if h.Exhaustive == 0 {
		return slices.Values(h.Seeds.setsFor(f, generate.New(h.Seed, 0)))
	}
	return func(yield func(set) bool) {
		for _, kind := range slices.Compact(slices.Clone(f.kinds)) {
			for candidates := range f.tactic.Enumerate(f.scope(kind), h.Exhaustive) {
				if !yield(set{candidates: candidates}) {
					return
				}
			}
		}
	}
}

func (h *Hunt) plan(round int) (batches []*batch) {
	for planned := h.stats.Cases; len(batches) < min(batchesPerRound, len(h.fields)+round*round/2); {
		at := h.nextField()
		if at < 0 || h.Cases > 0 && planned >= h.Cases {
			break
		}
		f := h.fields[at]
		b := &batch{field: f, stream: uint64(at)<<32 + uint64(f.batches), size: f.batchSize(round)}
		if f.batches++; h.Cases > 0 {
			b.size = min(b.size, h.Cases-planned)
		}
		if b.given = f.take(b.size); h.Exhaustive == 0 || b.isGiven() {
			batches, planned = append(batches, b), planned+b.size
		}
	}
	return batches
}

// nextField gives the fields turns. Seeds go first, so that a short hunt leaves none out.
func (h *Hunt) nextField() int {
	at, anyGiven := -1, h.Exhaustive > 0 || slices.ContainsFunc(h.fields, func(f *field) bool { return f.given != nil })
	for i, f := range h.fields {
		if (f.given != nil || !anyGiven) && (at < 0 || f.batches < h.fields[at].batches) {
			at = i
		}
	}
	return at
}

func (f *field) batchSize(round int) int {
	const doublings = 4
	size := cmp.Or(f.tactic.Batch, batchSize)
	if f.batches >= generate.LongHunt && f.tactic.Batch == 0 {
		return longBatchSize
	}
	return max(1, size>>(doublings-min(round, doublings)))
}

// take returns up to n of the given questions.
func (s *supply) take(n int) (sets []set) {
	for s.given != nil {
		if len(s.left.candidates) == 0 {
			var more bool
			if s.left, more = s.given(); !more {
				s.given = nil
			}
			continue
		} else if n == 0 {
			break
		}
		part := min(n, len(s.left.candidates))
		sets = append(sets, set{s.left.candidates[:part], s.left.seed})
		s.left.candidates, n = s.left.candidates[part:], n-part
	}
	return sets
}
