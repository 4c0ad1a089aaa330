// Package known keeps a subject's accepted divergences: the file that lists
// them, and what a run does with it.
package known

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

const (
	schema = "globoracle/known/v1"
	// huntSchema adds the entries of a hunt. It is written only for a file that has one.
	huntSchema = "globoracle/known/v2"
	sizeLimit  = 256 << 20
)

// header is the file's first line.
type header struct {
	Schema string `json:"schema"`
}

type key struct{ subject, file, id string }

// entry is one line after the header.
type entry struct {
	Subject   string            `json:"subject"`
	File      string            `json:"file,omitzero"`
	ID        string            `json:"id"`
	Actual    jsontext.Value    `json:"actual"`
	Rejection *corpus.Rejection `json:"rejection,omitzero"`
	Reason    string            `json:"reason"`
	// Question lets a hunt, which has no corpus, recognize the fault.
	Question jsontext.Value `json:"question"`
	Hunt     *huntMark      `json:"hunt,omitzero"`

	line     int
	question *corpus.Question
	answer   corpus.Answer
	variants []*corpus.Question
}

func (e *entry) key() key {
	if e.Hunt != nil {
		return key{e.Subject, e.Hunt.Against, e.ID}
	}
	return key{e.Subject, e.File, e.ID}
}

func (e *entry) asks(c *corpus.Case) bool {
	return bytes.Equal(e.question.AppendJSON(nil), c.Question.AppendJSON(nil))
}

// File is a known-divergence file.
type File struct {
	// Prune lets an update drop the entries of files that the run did not load.
	Prune bool
	// OtherSubjects are real, though neither built in nor in this run.
	OtherSubjects []string

	path    string
	read    []byte
	schema  string
	entries map[key]*entry
	// faults are a hunt's entries, by the oracle in place of a file. No replay sees them.
	faults map[key]*entry
}

// Read reads a file, and reports all its bad lines. With create, one that does
// not exist is empty.
func Read(path string, create bool) (*File, error) {
	data, err := jsonfile.ReadFile(path, sizeLimit)
	if missing := errors.Is(err, fs.ErrNotExist); missing && !create {
		return nil, fmt.Errorf("%w; --update-known creates it", err)
	} else if err != nil && !missing {
		return nil, err
	}
	f := &File{path: path, read: data, entries: map[key]*entry{}, faults: map[key]*entry{}}
	var errs []error
	const enoughErrors = 20
	begun := false
	err = jsonfile.EachLine(bytes.NewReader(data), func(line jsonfile.Line) {
		take := f.takeEntry
		if !begun {
			take, begun = f.takeHeader, true
		}
		if err := take(line); err != nil && len(errs) < enoughErrors {
			errs = append(errs, err)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(errs) > 0 && errors.As(errs[0], new(headerError)) {
		errs = errs[:1] // the rest is another format's
	}
	return f, errors.Join(errs...)
}

type headerError struct{ error }

func (f *File) takeHeader(line jsonfile.Line) error {
	var h header
	err := jsonfile.DecodeLine(f.path, line, &h)
	if err != nil {
		err = fmt.Errorf(`%w; a known-divergence file begins with the line {"schema":%q}`, err, schema)
	} else if f.schema = h.Schema; h.Schema == schema {
		return nil
	} else if err = jsonfile.CheckSchema(fmt.Sprintf("%s:%d", f.path, line.Number), h.Schema, huntSchema); err == nil {
		return nil
	}
	return headerError{err}
}

func (f *File) takeEntry(line jsonfile.Line) error {
	e := &entry{line: line.Number}
	if err := jsonfile.DecodeLine(f.path, line, e); err != nil {
		return err
	}
	err, among := e.parse(), f.entries
	if e.Hunt != nil {
		among = f.faults
	}
	if e.Hunt != nil && f.schema != huntSchema {
		err = fmt.Errorf(`"hunt" needs the first line {"schema":%q}`, huntSchema)
	} else if first := among[e.key()]; err == nil && first != nil {
		err = fmt.Errorf("line %d already has this subject, file and id", first.line)
	}
	if err != nil {
		return fmt.Errorf("%s:%d: %w", f.path, line.Number, err)
	}
	among[e.key()] = e
	return nil
}

func (e *entry) parse() (err error) {
	place := [2]string{"file", e.File}
	if e.Hunt != nil {
		place = [2]string{"against", e.Hunt.Against}
	}
	for _, field := range [][2]string{
		{"subject", e.Subject}, place, {"id", e.ID}, {"actual", string(e.Actual)}, {"reason", e.Reason}, {"question", string(e.Question)},
	} {
		if strings.TrimSpace(field[1]) == "" {
			return fmt.Errorf("%q is missing or empty", field[0])
		}
	}
	if e.Question.Kind() != '{' {
		return fmt.Errorf(`"question" must be an object, not %s`, jsonfile.Describe(e.Question))
	}
	if e.question, err = corpus.ParseQuestion(e.Question, nil); err != nil {
		return err
	}
	if e.Hunt != nil {
		if err := e.parseHunt(); err != nil || e.failure() != "" {
			return err
		}
	}
	if rejected := string(e.Actual) == `"rejected"`; rejected && e.Rejection != nil {
		e.answer = corpus.Rejected(*e.Rejection)
	} else if e.Rejection != nil || rejected && e.question.Kind != corpus.AbsolutePattern {
		return errors.New(`"actual":"rejected" and "rejection", which may be {}, go together`)
	} else if e.answer, err = corpus.ParseAnswer(e.question.Kind, e.Actual); err != nil {
		return fmt.Errorf(`"actual": %w`, err)
	}
	return nil
}

func (f *File) sorted() []*entry { return sortedEntries(f.entries) }

func sortedEntries(entries map[key]*entry) []*entry {
	return slices.SortedFunc(maps.Values(entries), func(a, b *entry) int {
		return cmp.Or(strings.Compare(a.Subject, b.Subject), strings.Compare(a.key().file, b.key().file), strings.Compare(a.ID, b.ID))
	})
}

func (f *File) write() error {
	var data []byte
	lines := []any{header{schema}}
	if len(f.faults) > 0 {
		lines[0] = header{huntSchema}
	}
	for _, e := range append(f.sorted(), sortedEntries(f.faults)...) {
		lines = append(lines, e)
		e.line = len(lines)
	}
	for _, line := range lines {
		encoded, err := json.Marshal(line)
		if err != nil {
			return fmt.Errorf("writing %s: %w", f.path, err)
		}
		data = append(append(data, encoded...), '\n')
	}
	if bytes.Equal(data, f.read) {
		return nil
	}
	return atomicfile.Replace(f.path, f.read, data)
}

// Questions returns those on which a subject is known to diverge.
func (f *File) Questions(subject string) []*corpus.Question {
	var questions []*corpus.Question
	for _, e := range f.sorted() {
		if e.Subject == subject {
			questions = append(questions, e.question)
		}
	}
	return questions
}
