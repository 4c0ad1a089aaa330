package history

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

const checkName corpus.Check = "history"

// Comparison is a corpus beside its state at a revision.
type Comparison struct {
	Revision  string   `json:"revision"`
	Commits   []string `json:"commits"`
	Published int      `json:"published"`
	Kept      int      `json:"kept"`     // of the published, with the same terms
	Moved     int      `json:"moved"`    // of the kept, to another file
	Repaired  int      `json:"repaired"` // of the published, which were invalid then
	Added     int      `json:"added"`
	Waived    []Waived `json:"waived"` // of the published, changed or removed on purpose

	problems []corpus.Problem
	waivers  []Waiver
}

// Compare reads the paths at a revision, and compares that with the corpus that
// was loaded from them. It is an error if there is no such revision.
func Compare(ctx context.Context, loaded *corpus.Corpus, paths []string, revision string, waivers ...Waiver) (*Comparison, error) {
	if len(paths) == 0 || slices.Contains(paths, "-") {
		return nil, errors.New("it needs the PATH of a corpus in a Git repository; the shipped corpus and standard input have no history")
	}
	then, err := readPublished(ctx, paths, revision, loaded.Sources)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Revision: revision, Commits: then.commits, Published: len(then.cases), problems: then.warnings}
	c.Waived, c.waivers = []Waived{}, waivers
	c.compare(then.cases, loaded)
	return c, nil
}

// AddTo records the history check. With strict, a warning fails it, but for
// that of an idle waiver: every waiver becomes one when its change is merged.
func (c *Comparison) AddTo(r *report.Report, strict bool) {
	problems := c.problems
	if c.Published == 0 {
		problems = append(problems, corpus.Problem{Severity: corpus.Warning, Message: fmt.Sprintf(
			"no case was there at %s, so nothing was compared; if the corpus has moved, give a folder that holds both places", c.Revision)})
	}
	r.AddCheck(checkName, slices.Concat(problems, c.idleWaivers())...)
	switch check := &r.Checks[len(r.Checks)-1]; {
	case strict && len(problems) > 0:
		check.Status = report.CheckFail
	case c.Published == 0:
		check.Status = report.CheckSkip
	}
	r.Attach("history", c)
	r.Sections = append(r.Sections, report.Section{Title: "History", Text: []string{c.summary()}})
	if len(c.Waived) > 0 {
		r.Sections = append(r.Sections, c.waivedSection())
	}
}

func (c *Comparison) summary() string {
	s := fmt.Sprintf("%s at %s: %d kept", text.Count(c.Published, "case"), c.Revision, c.Kept)
	if c.Moved > 0 {
		s += fmt.Sprintf(" (%d in another file)", c.Moved)
	}
	if c.Repaired > 0 {
		s += fmt.Sprintf(", %d invalid then and not compared", c.Repaired)
	}
	if len(c.Waived) > 0 {
		s += fmt.Sprintf(", %d waived", len(c.Waived))
	}
	return fmt.Sprintf("%s; %d added since", s, c.Added)
}
