package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// CheckEvidence passes when no change is left to write.
const CheckEvidence corpus.Check = "evidence"

// AddTo gives a report the plan's check, its diff and its refusals.
func (p *Plan) AddTo(r *report.Report) {
	wording := r.Wording()
	written := slices.DeleteFunc(slices.Clone(p.Changes), func(c Change) bool { return !c.Written })
	pending := slices.DeleteFunc(slices.Clone(p.Changes), func(c Change) bool { return c.Written })

	found := p.failures
	if len(pending) > 0 && len(found) == 0 {
		found = append(found, corpus.Problem{Severity: corpus.Error, Message: text.Count(len(pending), "record") + " would change; --write changes the files"})
	}
	r.AddCheck(CheckEvidence, found...)
	r.Attach("record", p)

	if len(written) > 0 {
		r.Sections = append(r.Sections, diffSection("Written", written, wording))
	}
	if len(pending) > 0 {
		r.Sections = append(r.Sections, diffSection("Would change", pending, wording))
	}
	if len(p.Refusals) > 0 {
		r.Sections = append(r.Sections, p.refusalSection(wording))
	}
	if len(p.Changes)+len(p.Refusals)+len(p.failures) == 0 {
		r.Sections = append(r.Sections, report.Section{Title: "No record changes"})
	}
}

// diffSection is a unified diff without context: a neighbouring line is another
// case, and may be huge.
func diffSection(title string, changes []Change, wording report.Wording) report.Section {
	var diff strings.Builder
	for i, c := range changes {
		if i == 0 || c.File != changes[i-1].File {
			fmt.Fprintf(&diff, "--- %[1]s\n+++ %[1]s\n", text.Plain(wording.Path(c.File)))
		}
		fmt.Fprintf(&diff, "@@ -%[1]d +%[1]d @@ %s %s (%s)\n-%s\n+%s\n", c.Line, c.Action, c.ID, c.Oracle, c.Before, c.After)
	}
	return report.Section{Title: title + ": " + text.Count(len(changes), "record"), Code: diff.String()}
}

func (p *Plan) refusalSection(wording report.Wording) report.Section {
	s := report.Section{Title: "Not recorded: " + text.Count(len(p.Refusals), "record"), Columns: []string{"place", "id", "why"}}
	for _, r := range p.Refusals {
		s.Rows = append(s.Rows, []string{fmt.Sprintf("%s:%d", wording.Path(r.File), r.Line), r.ID, r.Reason})
	}
	return s
}
