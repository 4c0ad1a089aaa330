package known

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
)

// Failure is what a subject does in place of answering.
type Failure string

// The failures that a hunt can accept.
const (
	Error   Failure = "error"
	Timeout Failure = "timeout"
)

// Fault is one that a hunt has accepted.
type Fault struct {
	ID      string
	Against string // the oracle or the reference
	// Questions are minimal. The first is the example, and the others show its cause in other forms.
	Questions []*corpus.Question
	// Actual is the subject's answer to the first, unless there is a Failure.
	Actual  corpus.Answer
	Failure Failure
	Line    int
}

// huntMark sets a hunt's entry apart from those of a corpus's cases.
type huntMark struct {
	Against  string           `json:"against"`
	Variants []jsontext.Value `json:"variants,omitempty"`
}

func (e *entry) failure() Failure {
	for _, failure := range []Failure{Error, Timeout} {
		if string(e.Actual) == strconv.Quote(string(failure)) {
			return failure
		}
	}
	return ""
}

func (e *entry) parseHunt() error {
	if e.File != "" {
		return errors.New(`an entry has "file" or "hunt", not both`)
	}
	for _, variant := range e.Hunt.Variants {
		q, err := corpus.ParseQuestion(variant, nil)
		if err == nil && q.Kind.NeedsTree() {
			err = q.CheckTree()
		}
		if err != nil {
			return fmt.Errorf(`"variants": %w`, err)
		}
		e.variants = append(e.variants, q)
	}
	return nil
}

// Path returns where the file is.
func (f *File) Path() string { return f.path }

// Faults returns those that hunts have accepted of a subject.
func (f *File) Faults(subject string) (faults []Fault) {
	for _, e := range sortedEntries(f.faults) {
		if e.Subject == subject {
			questions := append([]*corpus.Question{e.question}, e.variants...)
			faults = append(faults, Fault{e.ID, e.Hunt.Against, questions, e.answer, e.failure(), e.line})
		}
	}
	return faults
}

// UpdateFaults writes the file with some faults more and some less. One that is in both keeps its reason.
func (f *File) UpdateFaults(subject string, added, mended []Fault) error {
	var entries []*entry
	for _, fault := range added {
		e := fault.entry(subject)
		if old := f.faults[e.key()]; old != nil {
			e.Reason = old.Reason
		}
		entries = append(entries, e)
	}
	for _, fault := range mended {
		delete(f.faults, key{subject, fault.Against, fault.ID})
	}
	for _, e := range entries {
		f.faults[e.key()] = e
	}
	return f.write()
}

func (f Fault) entry(subject string) *entry {
	e := &entry{
		Subject: subject, ID: f.ID, Actual: jsontext.Value(strconv.Quote(string(f.Failure))), Reason: unreviewed,
		Question: f.Questions[0].AppendJSON(nil), Hunt: &huntMark{Against: f.Against},
		question: f.Questions[0], variants: f.Questions[1:], answer: f.Actual,
	}
	if f.Failure == "" {
		e.Actual = f.Actual.AppendJSON(nil)
	}
	if f.Actual.Form() == corpus.FormRejected {
		e.Rejection = new(corpus.Rejection)
	}
	for _, q := range e.variants {
		e.Hunt.Variants = append(e.Hunt.Variants, q.AppendJSON(nil))
	}
	return e
}
