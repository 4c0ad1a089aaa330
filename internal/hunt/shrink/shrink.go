// Package shrink makes failing questions smaller until no single step does.
package shrink

import (
	"context"
	"iter"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Method is how the questions of a kind are shrunk.
type Method struct {
	// Steps yields edits of a question, the coarse ones first. Those that are not
	// smaller are passed over, and so are those that add a feature.
	Steps func(*corpus.Question) iter.Seq[Step]
	// Size must fall with each step. It also ranks names, orders and equivalent
	// tokens, so that the hits of one cause end in one canonical form.
	Size  func(*corpus.Question) int
	Shape func(*corpus.Question) syntax.Shape
}

// Patterns is the Method for a pattern or lists of rules, with one path or a list of them.
func Patterns() Method { return Method{Steps: steps, Size: Size, Shape: syntax.Of} }

// Job is one question being shrunk.
type Job struct {
	Method
	// Question is the smallest so far that fails.
	Question *corpus.Question
	// Trimmed is the last one that still had nothing but the original's own text.
	Trimmed *corpus.Question
	// Admits says whether a smaller question may be asked.
	Admits func(*corpus.Question) bool
	// Page is how many smaller questions are tried at once.
	Page int

	next    func() (Step, bool)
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
		job.accept(Step{Question: job.Question})
		defer func() { job.stop() }()
	}
	for ctx.Err() == nil {
		var steps []Step
		var trials []Trial
		for i, job := range jobs {
			for _, s := range job.page() {
				steps, trials = append(steps, s), append(trials, Trial{i, s.Question})
			}
		}
		if len(trials) == 0 {
			return
		}
		best := make([]Step, len(jobs))
		for k, failed := range fails(trials) {
			if b := &best[trials[k].Job]; failed && (b.Question == nil || steps[k].better(*b)) {
				*b = steps[k]
			}
		}
		for i, s := range best {
			if s.Question != nil {
				jobs[i].accept(s)
			}
		}
	}
}

func (j *Job) accept(s Step) {
	j.stop()
	if j.Question, j.rewrote = s.Question, j.rewrote || s.Rewrites; !j.rewrote {
		j.Trimmed = s.Question
	}
	j.next, j.stop = iter.Pull(j.Steps(j.Question))
}

func (j *Job) page() []Step {
	var page []Step
	for limit, shape := j.Size(j.Question), j.Shape(j.Question); len(page) < j.Page; {
		s, more := j.next()
		if !more {
			break
		}
		if s.size = j.Size(s.Question); s.size < limit && j.Shape(s.Question).KeepsTo(shape) && j.Admits(s.Question) {
			page = append(page, s)
		}
	}
	return page
}

// Step is a question that may be smaller.
type Step struct {
	Question *corpus.Question
	Rewrites bool // it edits a rule or the pattern, where others only leave things out

	size int
}

func (s Step) better(other Step) bool {
	if s.Rewrites != other.Rewrites {
		return other.Rewrites
	}
	return s.size < other.size
}
