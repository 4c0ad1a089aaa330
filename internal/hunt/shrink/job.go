package shrink

import (
	"context"
	"hash/maphash"
	"iter"
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

// The work on one job is bounded by the bytes that it asks about, and not by
// time, so that a hunt can be repeated.
const (
	mostWork  = 6 << 20
	trialWork = 256
	pageWork  = 32 << 10
)

// trialsAtOnce cost about as much as the processes that ask them. Beyond that, the
// trials behind one that fails are wasted.
const trialsAtOnce = 48

// Job is one question being shrunk.
type Job struct {
	Method
	// Question is the smallest so far that fails, and Symptom is how.
	Question *corpus.Question
	Symptom  Symptom
	// Trimmed is the last one that still had nothing but the original's own text.
	Trimmed *corpus.Question
	// Admits says whether a smaller question may be asked.
	Admits func(*corpus.Question) bool
	// Enough, if set, ends the job early: where it leads is known.
	Enough func() bool
	// Page is the most smaller questions that are tried at once.
	Page int
	// Done says that it came to its end before the context did.
	Done bool

	next    func() (Step, bool)
	stop    func()
	rewrote bool
	work    int
	misses  int // trials since the last step
	seed    maphash.Seed
	tried   map[uint64]bool
	buffer  []byte
}

// Trial is a smaller question for a job.
type Trial struct {
	Job      int // an index
	Question *corpus.Question
}

// Run shrinks the jobs side by side. ask says how each trial of a batch fails, if
// it is with its job's verdict. If ctx ends, the jobs keep what they have.
func Run(ctx context.Context, jobs []*Job, ask func([]Trial) []Symptom) {
	for _, job := range jobs {
		job.stop, job.seed, job.tried = func() {}, maphash.MakeSeed(), map[uint64]bool{}
		job.accept(Step{Question: job.Question, symptom: job.Symptom})
		defer func() { job.stop(); job.next, job.tried = nil, nil }()
	}
	for ctx.Err() == nil {
		pages := make([][]Step, len(jobs))
		var trials []Trial
		share := trialsAtOnce / max(1, len(slices.DeleteFunc(slices.Clone(jobs), func(job *Job) bool { return job.Done })))
		for i, job := range jobs {
			pages[i] = job.page(share)
			for _, s := range pages[i] {
				trials = append(trials, Trial{i, s.Question})
			}
		}
		if len(trials) == 0 {
			return
		}
		symptoms := ask(trials)
		for i, page := range pages {
			jobs[i].takeBest(page, symptoms[:len(page)])
			symptoms = symptoms[len(page):]
		}
	}
}

func (j *Job) takeBest(page []Step, symptoms []Symptom) {
	var best Step
	j.misses += len(page)
	for k, s := range page {
		if s.symptom = symptoms[k]; s.symptom == None {
			j.tried[j.hash(s.Question)] = true
		} else if s.keeps(j.Symptom) && (best.Question == nil || s.better(best)) {
			best = s
		}
	}
	if best.Question != nil {
		j.accept(best)
	}
}

func (j *Job) accept(s Step) {
	j.stop()
	j.misses = 0
	if j.Question, j.Symptom, j.rewrote = s.Question, s.symptom, j.rewrote || s.Rewrites; !j.rewrote {
		j.Trimmed = s.Question
	}
	j.Done = j.Enough != nil && j.Enough()
	j.next, j.stop = iter.Pull(j.Steps(j.Question))
}

func (j *Job) page(share int) (page []Step) {
	if j.Done {
		return nil
	}
	inPage, enough := map[uint64]bool{}, j.work+pageWork
	for limit, shape := j.Size(j.Question), j.Shape(j.Question); j.work < mostWork; {
		if len(page) == min(j.Page, max(share, 3+j.misses)) || len(page) > 0 && j.work > enough {
			break
		}
		s, more := j.next()
		if !more {
			break
		}
		if s.size = j.Size(s.Question); s.size >= limit {
			continue
		}
		key := j.hash(s.Question)
		if j.work += len(j.buffer); !j.tried[key] && !inPage[key+uint64(s.Turn)] && j.Shape(s.Question).KeepsTo(shape) && j.Admits(s.Question) {
			page, inPage[key+uint64(s.Turn)] = append(page, s), true
			j.work += trialWork
		}
	}
	j.Done = len(page) == 0
	return page
}

// Spent reports whether the job ended for the work that it took.
func (j *Job) Spent() bool { return j.work >= mostWork }

func (j *Job) hash(q *corpus.Question) uint64 {
	j.buffer = q.AppendJSON(j.buffer[:0])
	return maphash.Bytes(j.seed, j.buffer)
}
