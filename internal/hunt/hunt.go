// Package hunt looks for divergences that no corpus holds: it generates
// questions, compares a subject with an oracle, shrinks each hit, and groups
// the minimal cases into faults.
package hunt

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/evidence/known"
	"github.com/globoracle/globoracle/oracles"
)

// overtime is how long the questions that are under way may take after the time
// is up. It lets a hang that began late be seen for one.
const overtime = 2500 * time.Millisecond

// Config says what to hunt, and for how long.
type Config struct {
	Subject *oracles.Implementation
	// Oracles are what it is compared with. One in a subject's role is a reference, whose answers are no evidence.
	Oracles []*oracles.Implementation
	// Arbiter, if set, is the normative oracle that says who is right where a reference differs.
	Arbiter *oracles.Implementation

	Seed  uint64
	Cases int           // stop after this many, if it is not zero
	For   time.Duration // stop after this long, if it is not zero
	Jobs  int

	Kinds      []corpus.Kind // if set, no others are asked
	Without    []string      // features that no question has
	Exhaustive int           // ask every pattern of up to so many tokens, and nothing else

	Seeds       Seeds
	MutateRules bool // also edit the rules of the seeds' rule files

	// Known has the faults that are left out. With UpdateKnown it takes those that are found.
	Known       *known.File
	UpdateKnown bool
}

// Hunt is one run.
type Hunt struct {
	Config
	fields []*field

	stats    Stats
	faults   []*fault
	byRule   map[ruleKey]*fault // what the hits on each rule of the user's files shrank to
	fileHits map[string]int
	problems []string
	mended   []known.Fault // accepted, and no longer there

	began        time.Time
	asked, found atomic.Int64 // for Status, which runs beside the hunt
}

// New prepares a hunt.
func New(config Config) *Hunt {
	h := &Hunt{Config: config, began: time.Now(), byRule: map[ruleKey]*fault{}, fileHits: map[string]int{}}
	for _, oracle := range config.Oracles {
		h.fields = append(h.fields, config.newFields(oracle)...)
	}
	return h
}

// Status is a line of progress. It may be called while Run runs.
func (h *Hunt) Status() string {
	asked, elapsed := h.asked.Load(), time.Since(h.began)
	return fmt.Sprintf("%d cases in %.0f s, %.0f a second; distinct faults: %d",
		asked, elapsed.Seconds(), float64(asked)/elapsed.Seconds(), h.found.Load())
}

// clock has the three ends of a hunt: of new batches, of shrinking, and of all asking.
type clock struct{ starting, shrinking, finishing context.Context } //nolint:containedctx // they are passed as one

func newClock(ctx context.Context, length time.Duration) (clock, func()) {
	if length == 0 {
		return clock{ctx, ctx, ctx}, func() {}
	}
	finishing, stop := context.WithTimeout(ctx, length+overtime)
	shrinking, stopShrinking := context.WithTimeout(finishing, length)
	starting, stopStarting := context.WithTimeout(shrinking, length-min(length/8, 10*time.Second))
	return clock{starting, shrinking, finishing}, func() { stopStarting(); stopShrinking(); stop() }
}

// Run hunts until the cases or the time are used up, or ctx ends. What was
// found until then is kept.
func (h *Hunt) Run(ctx context.Context) {
	t, stop := newClock(ctx, h.For)
	defer stop()
	defer h.prepare()()
	h.recall(ctx)
	for round, idle := 0, 0; idle <= len(h.fields) && ctx.Err() == nil && (round == 0 || t.starting.Err() == nil); round++ {
		batches, before := h.plan(round), h.stats
		parallel.Each(h.Jobs, batches, func(_ int, b *batch) {
			if round == 0 || t.starting.Err() == nil {
				h.ask(t.finishing, b)
			} else {
				b.unasked = b.size
			}
		})
		h.digest(t, h.collect(batches))
		// Once every field has had a round without an answer, more would never end.
		if idle++; h.stats.Cases-h.stats.Unanswered > before.Cases-before.Unanswered || slices.ContainsFunc(batches, (*batch).isGiven) {
			idle = 0
		}
	}
	h.arbitrate(t.finishing)
}

func (h *Hunt) collect(batches []*batch) (hits []*hit) {
	for _, b := range batches {
		h.stats.add(b.stats)
		b.field.coverage.add(b.shapes)
		b.field.unasked += b.unasked
		hits = append(hits, b.hits...)
		h.complain(b.problems...)
		for _, s := range b.compared {
			s.compared = true
		}
	}
	return hits
}

func (h *Hunt) complain(problems ...string) {
	const enough = 5
	for _, problem := range problems {
		if len(h.problems) < enough && !slices.Contains(h.problems, problem) {
			h.problems = append(h.problems, problem)
		}
	}
}
