package history

import (
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// Waiver lets the published cases with one id be changed or removed.
type Waiver struct {
	ID, Reason string
	File       string // with Line, where the waiver was written
	Line       int
}

// Waived is a published case that a waiver covers.
type Waived struct {
	File   string `json:"file"`
	ID     string `json:"id"`
	Change string `json:"change"`
	Reason string `json:"reason"`
}

// waive lists a case that breaks the rule, if it has a waiver. Damage is never on purpose.
func (c *Comparison) waive(file string, was, is *version) bool {
	i := slices.IndexFunc(c.waivers, func(w Waiver) bool { return w.ID == was.ID })
	if i < 0 || is != nil && is.Damaged {
		return false
	}
	change := "removed"
	if is != nil && is.ID != was.ID {
		change = fmt.Sprintf("now called %q", text.Clip(is.ID, longestValue))
	} else if is != nil {
		change = difference(was, is)
	}
	c.Waived = append(c.Waived, Waived{file, was.ID, change, c.waivers[i].Reason})
	return true
}

// idleWaivers warns of those that cover nothing, as they would let a later slip pass.
func (c *Comparison) idleWaivers() (warnings []corpus.Problem) {
	var unwaived []string
	for _, problem := range c.problems {
		unwaived = append(unwaived, problem.ID)
	}
	for _, w := range c.waivers {
		if slices.ContainsFunc(c.Waived, func(done Waived) bool { return done.ID == w.ID }) {
			continue
		}
		next := text.Suggest(w.ID, unwaived)
		if next == "" || slices.Contains(unwaived, w.ID) {
			next = "; remove it once its change is merged"
		}
		warnings = append(warnings, corpus.Problem{Severity: corpus.Warning, File: w.File, Line: w.Line, ID: w.ID,
			Message: fmt.Sprintf("the waiver covers nothing that was changed or removed since %s%s", c.Revision, next)})
	}
	return warnings
}

func (c *Comparison) waivedSection() report.Section {
	s := report.Section{Title: "Waived: " + text.Count(len(c.Waived), "case"), Columns: []string{"file", "id", "change", "reason"}}
	for _, w := range c.Waived {
		s.Rows = append(s.Rows, []string{w.File, w.ID, w.Change, w.Reason})
	}
	return s
}
