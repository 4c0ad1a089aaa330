package hunt

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/internal/report"
)

// mostFaults is how many faults are shown and written.
const mostFaults = 40

func (h *Hunt) shownFaults() []*fault {
	faults := h.newFaults()
	return faults[:min(len(faults), mostFaults)]
}

// record makes a fault a case. Its id depends on the question alone.
func (f *fault) record() *corpus.Case {
	c := &corpus.Case{Question: *f.question, Expected: f.oracle.Answer, Source: f.field.oracle.Remit().Source(f.question.Kind)}
	if rules := syntax.Rules(f.question); len(rules) > 0 {
		c.Pattern = rules[len(rules)-1]
	}
	c.ID = fmt.Sprintf("hunt-%.5x", sha256.Sum256(c.Question.AppendJSON(nil)))
	symptom := "answers " + text.Clip(f.subject.Answer.String(), 80)
	switch f.verdict {
	case failed:
		symptom = "fails"
	case rejected:
		symptom = "rejects it"
	}
	c.Note = fmt.Sprintf("Found by hunt against %s: %s %s. Shape: %s.", report.Describe(f.field.oracle).Label(), report.Describe(f.field.subject).Label(), symptom, f.describeShape())
	return c
}

// Output is the corpus file that a hunt adds its cases to.
type Output struct {
	path  string
	data  []byte
	lines map[string]int // of the ids in it
}

// OpenOutput reads the file, if it exists, and refuses one that is no corpus.
// With no path, the cases are only kept in memory.
func OpenOutput(path string) (*Output, error) {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("--out %s is not a regular file; with --format json, the report has the records too", path)
	}
	out := &Output{path: path}
	return out, out.read()
}

func (o *Output) read() (err error) {
	o.lines = map[string]int{}
	if o.data, err = os.ReadFile(o.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var existing corpus.Corpus
	if err := existing.Read(o.path, "", bytes.NewReader(o.data)); err != nil {
		return err
	}
	for _, c := range existing.Cases {
		o.lines[c.ID] = c.Line
	}
	if err := refuseDamage(o.path, &existing); err != nil {
		return fmt.Errorf("--out adds only to a corpus file: %w", err)
	}
	return nil
}

// add appends the cases that the file lacks, and sets each case's Line. What is
// in the file by now keeps its bytes.
func (o *Output) add(cases []*corpus.Case) error {
	if err := o.read(); err != nil {
		return err
	}
	data, end := slices.Clone(o.data), "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		end = "\r\n"
	}
	for _, c := range cases {
		if c.Line = o.lines[c.ID]; c.Line > 0 {
			continue
		}
		if len(data) > 0 && !strings.HasSuffix(string(data), "\n") {
			data = append(data, end...)
		}
		data = append(c.AppendJSON(data), end...)
		c.Line = bytes.Count(data, []byte("\n"))
		o.lines[c.ID] = c.Line
	}
	old := o.data
	if o.data = data; o.path == "" || len(data) == len(old) {
		return nil
	}
	return atomicfile.Replace(o.path, old, data)
}
