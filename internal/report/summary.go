package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// AllSections returns the command's own sections, then those derived from the results.
func (r *Report) AllSections() []Section {
	sections := slices.Clone(r.Sections)
	for _, derived := range []Section{r.skipSection(), r.capabilitySection()} {
		if len(derived.Rows) > 0 {
			sections = append(sections, derived)
		}
	}
	return sections
}

func (r *Report) skipSection() Section {
	s := Section{Title: "Skipped", Columns: []string{"implementation", "reasons"}}
	for _, m := range r.Implementations {
		if len(m.Skipped) > 0 {
			s.Rows = append(s.Rows, []string{m.Name, listCounts(m.Skipped)})
		}
	}
	return s
}

func (r *Report) capabilitySection() Section {
	s := Section{Title: "Capabilities", Columns: []string{"subject", "kind", "answered", "of", "with flag or field"}}
	for _, m := range r.Implementations {
		for _, kind := range corpus.Kinds() {
			if c := m.Capabilities[kind]; c != nil && slices.Contains(m.Kinds, kind) {
				s.Rows = append(s.Rows, []string{m.Name, string(kind), strconv.Itoa(c.Answered), strconv.Itoa(c.Cases), listCounts(c.Features)})
			}
		}
	}
	return s
}

func listCounts(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s %d", name, counts[name]))
	}
	return strings.Join(parts, ", ")
}

// TotalsSection is the table of outcomes: a row for each implementation, and a
// column for each outcome that occurred.
func (r *Report) TotalsSection() Section {
	s := Section{Title: "Outcomes", Columns: []string{"implementation", "version"}}
	outcomes := r.Outcomes()
	for _, outcome := range outcomes {
		s.Columns = append(s.Columns, string(outcome))
	}
	for _, m := range r.Implementations {
		if r.Totals[m.Name] == nil {
			continue // it only gave the evidence, as the oracle of a hunt does
		}
		row := []string{m.Name, m.Version}
		if m.Version == "" {
			row[1] = "-"
		} else if m.OffPin() {
			row[1] += " (pin " + m.Pin + ")"
		}
		for _, outcome := range outcomes {
			row = append(row, strconv.Itoa(r.Totals[m.Name][outcome]))
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// Outcomes returns the outcomes that occurred, the good ones first.
func (r *Report) Outcomes() []oracles.Outcome {
	occurred := Counts{}
	for _, counts := range r.Totals {
		maps.Copy(occurred, counts)
	}
	order := append([]oracles.Outcome{oracles.Pass}, oracles.Outcomes()...)
	outcomes := slices.Sorted(maps.Keys(occurred))
	slices.SortStableFunc(outcomes, func(a, b oracles.Outcome) int { return rank(order, a) - rank(order, b) })
	return outcomes
}

func rank(order []oracles.Outcome, outcome oracles.Outcome) int {
	if i := slices.Index(order, outcome); i >= 0 {
		return i
	}
	return slices.Index(order, oracles.Changed) // among the other findings
}
