// Package shrink makes failing questions smaller until no single step does.
package shrink

import (
	"context"
	"iter"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Job is one question being shrunk.
type Job struct {
	// Question is the smallest so far that fails.
	Question *corpus.Question
	// Trimmed is the last one that still had nothing but the original's own text.
	Trimmed *corpus.Question
	// Admits says whether a smaller question may be asked.
	Admits func(*corpus.Question) bool
	// Page is how many smaller questions are tried at once.
	Page int

	next    func() (step, bool)
	stop    func()
	rewrote bool
}

// Trial is a smaller question for a job.
type Trial struct {
	Job      int // an index
	Question *corpus.Question
}

// Run shrinks the jobs side by side. fails says of each trial in a batch
// whether it fails as its job did. If ctx ends, the jobs keep what they have.
func Run(ctx context.Context, jobs []*Job, fails func([]Trial) []bool) {
	for _, job := range jobs {
		job.stop = func() {}
		job.accept(step{question: job.Question})
		defer func() { job.stop() }()
	}
	for ctx.Err() == nil {
		var steps []step
		var trials []Trial
		for i, job := range jobs {
			for _, s := range job.page() {
				steps, trials = append(steps, s), append(trials, Trial{i, s.question})
			}
		}
		if len(trials) == 0 {
			return
		}
		best := make([]step, len(jobs))
		for k, failed := range fails(trials) {
			if b := &best[trials[k].Job]; failed && (b.question == nil || steps[k].better(*b)) {
				*b = steps[k]
			}
		}
		for i, s := range best {
			if s.question != nil {
				jobs[i].accept(s)
			}
		}
	}
}

func (j *Job) accept(s step) {
	j.stop()
	if j.Question, j.rewrote = s.question, j.rewrote || s.rewrites; !j.rewrote {
		j.Trimmed = s.question
	}
	j.next, j.stop = iter.Pull(steps(j.Question))
}

func (j *Job) page() []step {
	var page []step
	for limit, shape := Size(j.Question), syntax.Of(j.Question); len(page) < j.Page; {
		s, more := j.next()
		if !more {
			break
		}
		if s.size = Size(s.question); s.size < limit && syntax.Of(s.question).KeepsTo(shape) && j.Admits(s.question) {
			page = append(page, s)
		}
	}
	return page
}

// step is a question that may be smaller.
type step struct {
	question *corpus.Question
	rewrites bool // it edits a rule or the pattern, where others only leave things out
	size     int
}

func (s step) better(other step) bool {
	if s.rewrites != other.rewrites {
		return other.rewrites
	}
	return s.size < other.size
}
