package record

import (
	"context"
	"errors"
	"fmt"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// Plan is what recording does to a corpus, and what it leaves to a person.
type Plan struct {
	Changes  []Change  `json:"changes"`
	Refusals []Refusal `json:"refusals"`

	edited   []*source
	failures []corpus.Problem // of whole files
}

// Place names a record, and the oracle that answered it.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	ID     string `json:"id"`
	Oracle string `json:"oracle"`
}

// Change is one edited line.
type Change struct {
	Place
	Action  Action `json:"action"`
	Before  string `json:"before"`
	After   string `json:"after"`
	Written bool   `json:"written"`
}

// Refusal is a record that needs a change which cannot be written.
type Refusal struct {
	Place
	Reason string `json:"reason"`
}

// HoldToPins keeps an oracle that is off its pin from being asked.
func HoldToPins(opened []*oracles.Implementation) {
	for _, m := range opened {
		if m.Problem() == nil && report.Describe(m).OffPin() {
			m.Unavailable = fmt.Errorf("evidence is taken only from the pin, %s; run: globoracle setup %s", m.Pin, m.Name)
		}
	}
}

// answered is a case with the answer of its oracle.
type answered struct {
	*corpus.Case
	oracle string
	result oracles.Result
	broken corpus.Check // the last check that its line fails, if any
}

// NewPlan works out the edits that a table of the oracles' answers calls for.
func NewPlan(loaded *corpus.Corpus, table *oracles.Table, given Provenance) *Plan {
	p, byFile := new(Plan), candidates(loaded, table)
	for _, file := range loaded.Files {
		if len(byFile[file.Name]) == 0 {
			continue
		}
		s, err := reread(file)
		if err != nil {
			p.fail(file, err)
			continue
		}
		before := len(p.Changes)
		for _, a := range byFile[file.Name] {
			p.consider(s, a, given)
		}
		if len(p.Changes) > before {
			p.edited = append(p.edited, s)
		}
	}
	return p
}

// candidates returns, by file, the answered cases that are findings or are not valid.
func candidates(loaded *corpus.Corpus, table *oracles.Table) map[string][]answered {
	broken := map[Place]corpus.Check{}
	for _, problem := range loaded.Problems {
		if problem.Severity == corpus.Error {
			broken[Place{File: problem.File, Line: problem.Line}] = problem.Check
		}
	}
	byFile := map[string][]answered{}
	for row, c := range table.Cases {
		for column, m := range table.Implementations {
			a := answered{c, m.Name, table.At(row, column), broken[Place{File: c.File, Line: c.Line}]}
			if a.result.Actual.Exists() && (a.result.Outcome.IsFinding() || a.broken != "") {
				byFile[c.File] = append(byFile[c.File], a)
			}
		}
	}
	return byFile
}

func (p *Plan) consider(s *source, a answered, given Provenance) {
	place, before := Place{a.File, a.Line, a.ID, a.oracle}, s.record(a.Case)
	after, action, err := mend(before, a.Case, a.result, given)
	if err == nil && after != before && a.broken == corpus.CheckID {
		err = errors.New("the record would not be valid: an earlier line has its id") // which one line cannot show
	}
	switch {
	case err != nil:
		p.Refusals = append(p.Refusals, Refusal{place, err.Error()})
	case after != before:
		change := Change{Place: place, Action: action, Before: before, After: after}
		p.Changes = append(p.Changes, change)
		s.edit(change)
	}
}

func (p *Plan) fail(file corpus.File, err error) {
	p.failures = append(p.failures, corpus.Problem{Severity: corpus.Error, File: file.Name, Message: err.Error()})
}

// Write replaces the edited files, and reports whether there was any. One that
// cannot be replaced fails the report's check, and does not stop the others.
func (p *Plan) Write(ctx context.Context) bool {
	written := map[string]bool{}
	for _, s := range p.edited {
		err := ctx.Err()
		if err == nil {
			err = s.write()
		}
		if err != nil {
			p.fail(s.File, err)
		} else {
			written[s.Name] = true
		}
	}
	for i, change := range p.Changes {
		p.Changes[i].Written = written[change.File]
	}
	return len(written) > 0
}
