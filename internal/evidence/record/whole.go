package record

import (
	"errors"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/oracles"
)

// Preview changes the loaded corpus and the table as writing the plan would.
func (p *Plan) Preview(loaded *corpus.Corpus, table *oracles.Table) {
	changed := map[Place]bool{}
	for _, change := range p.Changes {
		c := change.asked
		edited, _ := corpus.Loader{Sources: []corpus.Source{c.Source}}.ParseRecord([]byte(change.After)) // mend found it valid
		c.Declared, c.ADR, c.OracleDefect, c.Note = edited.Declared, edited.ADR, edited.OracleDefect, edited.Note
		changed[Place{File: c.File, Line: c.Line}] = true
	}
	loaded.Problems = slices.DeleteFunc(loaded.Problems, func(problem corpus.Problem) bool {
		return problem.Severity == corpus.Error && changed[Place{File: problem.File, Line: problem.Line}]
	})
	table.Rejudge()
}

// WriteWhole replaces the edited files and then some more, or none of them: if
// one cannot be replaced, it puts the earlier ones back.
func (p *Plan) WriteWhole(more ...Edit) error {
	if len(p.failures) > 0 {
		return fmt.Errorf("%s: %s", p.failures[0].File, p.failures[0].Message)
	}
	var edits []Edit
	for _, s := range p.edited {
		if s.lines == nil {
			return fmt.Errorf("%s cannot be changed, as it is no regular file", s.Name)
		}
		edits = append(edits, s.planned())
	}
	if err := applyAll(append(edits, more...)); err != nil {
		return err
	}
	for i := range p.Changes {
		p.Changes[i].Written = true
	}
	return nil
}

func applyAll(edits []Edit) error {
	for _, e := range edits {
		if err := atomicfile.CheckWritable(e.Path); err != nil {
			return err
		}
	}
	for i, e := range edits {
		err := e.Apply()
		if err == nil {
			continue
		}
		for _, done := range slices.Backward(edits[:i]) {
			if undoing := (Edit{done.Path, done.New, done.Old}).Apply(); undoing != nil {
				err = errors.Join(err, fmt.Errorf("and an earlier file could not be put back: %w", undoing))
			}
		}
		return err
	}
	return nil
}
