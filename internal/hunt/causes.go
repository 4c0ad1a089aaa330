package hunt

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// A replay's divergences are grouped if a subject has many, within these bounds for each subject.
const (
	manyFailures = 10
	mostGrouped  = 300
	groupingTime = 10 * time.Second
)

// ManyDivergences returns the cases on which a table's subject diverges, if they are enough to be worth grouping.
func ManyDivergences(table *oracles.Table, column int) (cases []*corpus.Case) {
	for row, c := range table.Cases {
		if table.At(row, column).Outcome == oracles.Undeclared {
			cases = append(cases, c)
		}
	}
	if len(cases) < manyFailures || table.Implementations[column].Role() != oracles.RoleSubject {
		return nil
	}
	return cases
}

// Grouping has the Causes of each subject, by its name.
type Grouping map[string]Causes

// Causes are what a subject's divergences are likely to come from.
type Causes struct {
	Divergences int
	Causes      []cause
}

type cause struct {
	Shape string
	IDs   []string
}

// CausesOf shrinks cases against their oracles, and groups them as a hunt does. A case
// on which its oracle sides with the subject, or that there is no time for, gets no cause.
func CausesOf(ctx context.Context, subject *oracles.Implementation, opened []*oracles.Implementation, cases []*corpus.Case) Causes {
	if subject.Problem() != nil {
		return Causes{}
	}
	ready := slices.DeleteFunc(slices.Clone(opened), func(m *oracles.Implementation) bool { return m.Problem() != nil })
	h := New(Config{Subject: subject, Oracles: ready, Kinds: corpus.Kinds()})
	return Causes{len(cases), h.causes(ctx, cases[:min(len(cases), mostGrouped)])}
}

func (h *Hunt) causes(ctx context.Context, cases []*corpus.Case) (causes []cause) {
	t, stop := newClock(ctx, groupingTime)
	defer stop()
	var hits []*hit
	ids := map[*corpus.Question]string{}
	for _, f := range h.fields {
		var questions []*corpus.Question
		for _, c := range cases {
			if f.reference.Owns(c) {
				questions, ids[&c.Question] = append(questions, &c.Question), c.ID
			}
		}
		hits = append(hits, slices.DeleteFunc(f.hitsAmong(t.shrinking, questions), func(hit *hit) bool { return hit.verdict.isFailure() })...)
	}
	h.focusAll(hits)
	for wave := range slices.Chunk(hits, mostUnexplained) {
		h.file(t, slices.DeleteFunc(h.shrink(t.shrinking, wave), func(m *minimal) bool { return !m.job.Done }))
	}
	for _, f := range h.newFaults() {
		c := cause{Shape: f.describeShape()}
		for _, hit := range hits {
			if hit.fault.current() == f {
				c.IDs = append(c.IDs, ids[hit.question])
			}
		}
		causes = append(causes, c)
	}
	slices.SortStableFunc(causes, func(a, b cause) int { return len(b.IDs) - len(a.IDs) })
	return causes
}

// AddTo gives a report a section for each subject.
func (g Grouping) AddTo(r *report.Report) {
	maps.DeleteFunc(g, func(_ string, c Causes) bool { return len(c.Causes) == 0 })
	for _, name := range slices.Sorted(maps.Keys(g)) {
		s, grouped := report.Section{Title: "Likely causes for " + name, Columns: []string{"cases", "shape", "such as"}}, 0
		for _, c := range g[name].Causes {
			grouped += len(c.IDs)
			s.Rows = append(s.Rows, []string{strconv.Itoa(len(c.IDs)), c.Shape, strings.Join(c.IDs[:min(len(c.IDs), 2)], ", ")})
		}
		s.Text = []string{fmt.Sprintf("%d of its %s shrink to %s.",
			grouped, text.Count(g[name].Divergences, "divergence"), text.Count(len(s.Rows), "cause"))}
		r.Sections = append(r.Sections, s)
	}
}
