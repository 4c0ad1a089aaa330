package known

import (
	"fmt"
	"os"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// Check is the name of the check that no entry names a case that is gone.
const Check corpus.Check = "known"

// unreviewed is the reason of a new entry, until a person writes a better one.
const unreviewed = "not yet reviewed"

// run is a File as it applies to one corpus and some subjects.
type run struct {
	file     *File
	corpus   *corpus.Corpus
	subjects []string
	partial  bool
}

// Apply judges the table's subjects by the file, and returns an error for each
// entry whose case is gone. With update, it first writes the file anew from
// their answers. paths are what the corpus was loaded from: if they are all
// single files, entries for other files are not this run's business.
func (f *File) Apply(table *oracles.Table, c *corpus.Corpus, paths []string, update bool) ([]corpus.Problem, error) {
	r := &run{file: f, corpus: c, partial: len(paths) > 0 && !slices.ContainsFunc(paths, isFolder)}
	for _, m := range table.Implementations {
		if m.Role() == oracles.RoleSubject {
			r.subjects = append(r.subjects, m.Name)
			m.Known = func(c *corpus.Case) corpus.Answer { return f.answer(key{m.Name, c.File, c.ID}) }
		}
	}
	if update {
		r.learn(table)
		if err := f.write(); err != nil {
			return nil, err
		}
	}
	table.Rejudge()
	return r.problems(), nil
}

func (f *File) answer(k key) corpus.Answer {
	if e := f.entries[k]; e != nil {
		return e.answer
	}
	return corpus.Answer{}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// gone returns the entries of this run's subjects whose case the corpus lacks.
func (r *run) gone() []*entry {
	wanted, loaded := map[[2]string]bool{}, map[string]bool{}
	for k := range r.file.entries {
		wanted[[2]string{k.file, k.id}] = true
	}
	for _, c := range r.corpus.Cases {
		delete(wanted, [2]string{c.File, c.ID})
	}
	for _, file := range r.corpus.Files {
		loaded[file.Name] = true
	}
	return slices.DeleteFunc(r.file.sorted(), func(e *entry) bool {
		return !wanted[[2]string{e.File, e.ID}] || !slices.Contains(r.subjects, e.Subject) || r.partial && !loaded[e.File]
	})
}

func (r *run) problems() []corpus.Problem {
	var problems []corpus.Problem
	for _, e := range r.gone() {
		problems = append(problems, corpus.Problem{
			Check: Check, Severity: corpus.Error, File: r.file.path, Line: e.line, ID: e.ID,
			Message: fmt.Sprintf("%s has no such case any more; remove this entry for %s, or run again with --update-known", e.File, e.Subject),
		})
	}
	return problems
}

// learn takes the subjects' answers. An entry whose case got no answer stays,
// and so does every reason.
func (r *run) learn(table *oracles.Table) {
	moved := map[key]string{} // the reasons of cases that may now be in another file
	// A damaged line may be the very case that seems gone.
	if !slices.ContainsFunc(r.corpus.Cases, func(c *corpus.Case) bool { return c.Damaged }) {
		for _, e := range r.gone() {
			moved[key{subject: e.Subject, id: e.ID}] = e.Reason
			delete(r.file.entries, e.key())
		}
	}
	for column, m := range table.Implementations {
		for row, c := range table.Cases {
			if actual := table.At(row, column).Actual; actual.Exists() && m.Role() == oracles.RoleSubject && c.ID != "" {
				r.update(m, c, actual, moved[key{subject: m.Name, id: c.ID}])
			}
		}
	}
}

func (r *run) update(m *oracles.Implementation, c *corpus.Case, actual corpus.Answer, reason string) {
	k := key{m.Name, c.File, c.ID}
	if oracles.Judge(c.Expected, corpus.Answer{}, actual, m.SortsPaths) == oracles.Agree {
		delete(r.file.entries, k)
		return
	}
	if old := r.file.entries[k]; old != nil {
		reason = old.Reason
	} else if reason == "" {
		reason = unreviewed
	}
	e := &entry{
		Subject: m.Name, File: c.File, ID: c.ID, Actual: actual.AppendJSON(nil), Reason: reason,
		Question: c.Question.AppendJSON(nil), question: &c.Question, answer: actual,
	}
	if actual.Form() == corpus.FormRejected {
		e.Rejection = new(corpus.Rejection)
		if c.Expected.Form() == corpus.FormRejected { // only then are the details what diverges
			*e.Rejection = actual.Rejection()
		}
		e.answer = corpus.Rejected(*e.Rejection)
	}
	r.file.entries[k] = e
}
