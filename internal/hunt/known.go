package hunt

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/known"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
)

var failureVerdicts = map[known.Failure]verdict{known.Error: failed, known.Timeout: hung}

// recall files the faults that a hunt has accepted. Their cases are minimal
// already, so it takes one batch to see which of them still hold.
func (h *Hunt) recall(ctx context.Context) {
	if h.Known == nil {
		return
	}
	if h.For > 0 { // those that it leaves unanswered are taken on trust
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, h.For/4)
		defer stop()
	}
	for _, f := range h.fields {
		h.recallIn(ctx, f)
	}
}

func (h *Hunt) recallIn(ctx context.Context, f *field) {
	for _, q := range h.Known.Questions(h.Subject.Name) {
		if f.takes(q) {
			f.accepted = append(f.accepted, f.newPrecedent(q, ""))
		}
	}
	accepted := slices.DeleteFunc(h.Known.Faults(h.Subject.Name), func(k known.Fault) bool {
		return k.Against != f.against() || !f.takes(k.Questions[0])
	})
	var questions []*corpus.Question
	for _, k := range accepted {
		// To see a failure again takes a process, or a whole timeout.
		if k.Failure == "" || h.UpdateKnown {
			questions = append(questions, k.Questions...)
		}
	}
	answers := map[*corpus.Question]exchange{}
	for _, e := range f.compare(ctx, questions, true) {
		answers[e.question] = e
	}
	for _, k := range accepted {
		h.recallOne(f, k, answers)
	}
}

func (h *Hunt) recallOne(f *field, k known.Fault, answers map[*corpus.Question]exchange) {
	accepted := &fault{exchange: exchange{question: k.Questions[0]}, field: f, known: true}
	was, symptom := diverged, shrink.Missed
	switch {
	case k.Failure != "":
		was = failureVerdicts[k.Failure]
	case k.Actual.Form() == corpus.FormRejected:
		was = rejected
	case k.Actual.Form() == corpus.FormVerdict && k.Actual.Positive():
		symptom = shrink.Invented
	}
	for _, q := range k.Questions {
		if e, asked := answers[q]; !asked || !e.verdict.isCompared() {
			accepted.addVariants(f.newVariant(q, was, symptom))
		} else if e.verdict == was {
			accepted.addVariants(f.newVariant(q, was, e.symptom(was)))
		}
	}
	if len(accepted.variants) > 0 {
		h.faults = append(h.faults, accepted)
	} else {
		h.mended = append(h.mended, k)
	}
}

// against names the other side without its version, so that an entry outlives a new pin.
func (f *field) against() string {
	name, _, _ := strings.Cut(f.oracle.Name, "@")
	return name
}

// accept adds the new faults to the known file, and drops those that are mended.
// One that was not shrunk would be recognized in no other hunt, and stays a finding.
func (h *Hunt) accept() (accepted int, err error) {
	faults := slices.DeleteFunc(h.newFaults(), func(f *fault) bool { return f.unshrunk })
	var entries []known.Fault
	for _, f := range faults {
		k := known.Fault{ID: f.id(), Against: f.field.against(), Actual: f.subject.Answer, Questions: []*corpus.Question{f.question}}
		for failure, v := range failureVerdicts {
			if v == f.verdict {
				k.Failure = failure
			}
		}
		example := f.field.newVariant(f.question, f.verdict, f.symptom(f.verdict))
		for _, v := range f.variants {
			if !example.covers(v) {
				k.Questions = append(k.Questions, v.question)
			}
		}
		entries = append(entries, k)
	}
	if err := h.Known.UpdateFaults(h.Subject.Name, entries, h.mended); err != nil {
		return 0, err
	}
	for _, f := range faults {
		f.known = true
	}
	return len(faults), nil
}

// knownProblems updates the known file if that is asked for, and says what is amiss with it.
func (h *Hunt) knownProblems() (problems []corpus.Problem, accepted int) {
	problems = h.Known.Misspelt(h.Subject.Name)
	if h.UpdateKnown {
		accepted, err := h.accept()
		if err != nil {
			problems = append(problems, corpus.Problem{Severity: corpus.Error, Message: err.Error()})
		}
		return problems, accepted
	}
	for _, k := range h.mended {
		problems = append(problems, corpus.Problem{Severity: corpus.Warning, File: h.Known.Path(), Line: k.Line, ID: k.ID,
			Message: fmt.Sprintf("%s no longer has this fault, which now excuses nothing; --update-known removes it", h.Subject.Name)})
	}
	return problems, 0
}
