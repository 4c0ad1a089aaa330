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
	"github.com/globoracle/globoracle/oracles"
)

// Work goes in rounds, whose sizes do not depend on the number of jobs, so
// neither does what is found. The first are small, so that a subject that
// hangs is found out before it is asked much.
const (
	firstBatchSize  = 64
	batchSize       = 1024
	batchesPerRound = 32
	// overtime is how long the last batches and their hits may take after the time is up.
	overtime = 60 * time.Second
)

// Config says what to hunt, and for how long.
type Config struct {
	Subject *oracles.Implementation
	Oracles []*oracles.Implementation // each Fits the subject

	Seed  uint64
	Cases int           // stop after this many, if it is not zero
	For   time.Duration // stop after this long, if it is not zero
	Jobs  int

	Seeds       Seeds
	MutateRules bool // also edit the rules of the seeds' rule files
	// Known are questions on which the subject is known to diverge. Their faults are left out.
	Known []*corpus.Question
}

// Stats counts a hunt's generated questions.
type Stats struct {
	Cases       int `json:"cases"`
	Positive    int `json:"positive"` // the oracle's answer was yes
	Agreed      int `json:"agreed"`
	Hits        int `json:"hits"`
	Unsupported int `json:"unsupported"`
	Unanswered  int `json:"unanswered"`
	Isolated    int `json:"isolated"` // asked again by Git's defining procedure, as a check
	Shrunk      int `json:"shrunk"`
}

func (s *Stats) count(e exchange) {
	s.Cases++
	if e.oracle.Answer.Positive() {
		s.Positive++
	}
	switch e.verdict {
	case agreed:
		s.Agreed++
	case unsupported:
		s.Unsupported++
	case unanswered:
		s.Unanswered++
	default:
		s.Hits++
	}
}

func (s *Stats) add(o Stats) {
	*s = Stats{
		s.Cases + o.Cases, s.Positive + o.Positive, s.Agreed + o.Agreed, s.Hits + o.Hits,
		s.Unsupported + o.Unsupported, s.Unanswered + o.Unanswered, s.Isolated + o.Isolated, s.Shrunk + o.Shrunk,
	}
}

// Hunt is one run.
type Hunt struct {
	Config
	fields    []*field
	seedCases map[*field][]corpus.Question

	stats    Stats
	faults   []*fault
	byRule   map[ruleKey]*fault // what the hits on each rule of the user's files shrank to
	fileHits map[string]int
	compared map[string]bool // the user's rule files on which both answered
	problems []string

	began        time.Time
	asked, found atomic.Int64 // for Status, which runs beside the hunt
}

// New prepares a hunt.
func New(config Config) *Hunt {
	h := &Hunt{Config: config, began: time.Now(), seedCases: map[*field][]corpus.Question{}, byRule: map[ruleKey]*fault{}, fileHits: map[string]int{}, compared: map[string]bool{}}
	for _, oracle := range config.Oracles {
		h.fields = append(h.fields, newFields(oracle, config.Subject)...)
	}
	for _, f := range h.fields {
		for _, c := range config.Seeds.cases {
			if f.admits(&c.Question) {
				h.seedCases[f] = append(h.seedCases[f], c.Question)
			}
		}
	}
	return h
}

// Status is a line of progress. It may be called while Run runs.
func (h *Hunt) Status() string {
	asked, elapsed := h.asked.Load(), time.Since(h.began)
	return fmt.Sprintf("%d cases in %.0f s, %.0f a second; distinct faults: %d", asked, elapsed.Seconds(), float64(asked)/elapsed.Seconds(), h.found.Load())
}

// Run hunts until the cases or the time are used up, or ctx ends. What was
// found until then is kept.
func (h *Hunt) Run(ctx context.Context) {
	asking, finishing := ctx, ctx
	if h.For > 0 {
		var stopAsking, stopFinishing context.CancelFunc
		asking, stopAsking = context.WithTimeout(ctx, h.For)
		defer stopAsking()
		finishing, stopFinishing = context.WithTimeout(ctx, h.For+overtime)
		defer stopFinishing()
	}
	h.learnKnown(ctx)
	for round, number := 0, 0; asking.Err() == nil; round++ {
		batches, before := h.plan(round, number), h.stats
		number += len(batches)
		parallel.Each(h.Jobs, batches, func(_ int, b *batch) {
			if asking.Err() == nil {
				h.ask(finishing, b)
			}
		})
		hits := h.collect(batches)
		if ctx.Err() == nil && slices.ContainsFunc(batches, func(b *batch) bool { return b.cutShort }) {
			h.complain(fmt.Sprintf("some questions were still unanswered %v after the time was up; try a shorter --timeout, or --cases", overtime))
		}
		h.file(ctx, h.shrink(finishing, h.choose(hits)), false)
		h.attribute(hits)
		// Every field has had a batch by then; more of nothing would never end.
		if h.stats.Cases-h.stats.Unanswered == before.Cases-before.Unanswered && round >= len(h.fields) {
			break
		}
	}
	h.markDeclared(finishing)
}

func (h *Hunt) plan(round, number int) []*batch {
	const doublings = 4
	size := min(batchSize, firstBatchSize<<min(round, doublings))
	var batches []*batch
	for planned := h.stats.Cases; len(batches) < min(batchesPerRound, 1+round*round/2) && (h.Cases == 0 || planned < h.Cases); planned += size {
		if h.Cases > 0 {
			size = min(size, h.Cases-planned)
		}
		n := number + len(batches)
		batches = append(batches, &batch{number: n, size: size, first: planned, field: h.fields[n%len(h.fields)]})
	}
	return batches
}

func (h *Hunt) collect(batches []*batch) (hits []hit) {
	for _, b := range batches {
		h.stats.add(b.stats)
		hits = append(hits, b.hits...)
		h.complain(b.problems...)
		for _, file := range b.compared {
			h.compared[file] = true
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
