package record

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// Topic is a corpus file that cases are added to. What it holds keeps its bytes.
type Topic struct {
	Path string // empty for one that is only kept in memory
	Data []byte // as last read or written

	sources []corpus.Source
	cases   map[string]*corpus.Case // by id
}

// OpenTopic reads the file, if it exists, and refuses one that is no corpus.
// Its records may have the given sources beside the format's.
func OpenTopic(path string, sources []corpus.Source) (*Topic, error) {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file; with --format json, the report has the records too", path)
	}
	t := &Topic{Path: path, sources: sources}
	return t, t.read()
}

func (t *Topic) read() (err error) {
	t.cases = map[string]*corpus.Case{}
	if t.Data, err = os.ReadFile(t.Path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	existing := corpus.Corpus{Sources: t.sources}
	if err := existing.Read(t.Path, "", bytes.NewReader(t.Data)); err != nil {
		return err
	}
	for _, c := range existing.Cases {
		if t.cases[c.ID] = c; c.Damaged {
			return fmt.Errorf("cases are added only to a corpus file: %s:%d: %s", t.Path, c.Line, firstError(existing.Problems, c.Line))
		}
	}
	return nil
}

func firstError(problems []corpus.Problem, line int) string {
	for _, p := range problems {
		if p.Line == line && p.Severity == corpus.Error {
			return p.Message
		}
	}
	return "the record is damaged"
}

// Case returns the file's case with an id, or nil. After Append, it is the very
// case that was given only if that was added.
func (t *Topic) Case(id string) *corpus.Case { return t.cases[id] }

// Append adds the cases whose ids the file lacks by now, and sets each case's
// Line. If another writer comes between, it begins again.
func (t *Topic) Append(cases ...*corpus.Case) (err error) {
	const attempts = 50
	for range attempts {
		if err = t.tryAppend(cases); !errors.Is(err, atomicfile.ErrChanged) {
			break
		}
	}
	return err
}

func (t *Topic) tryAppend(cases []*corpus.Case) error {
	if err := t.read(); err != nil {
		return err
	}
	old, data, end := t.Data, slices.Clone(t.Data), "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		end = "\r\n"
	}
	for _, c := range cases {
		if there := t.cases[c.ID]; there != nil {
			c.Line = there.Line
			continue
		}
		if len(data) > 0 && string(data) != jsonfile.BOM && !bytes.HasSuffix(data, []byte("\n")) {
			data = append(data, end...)
		}
		data = append(c.AppendJSON(data), end...)
		c.Line, t.cases[c.ID] = bytes.Count(data, []byte("\n")), c
	}
	if t.Data = data; t.Path == "" || len(data) == len(old) {
		return nil
	}
	return atomicfile.Replace(t.Path, old, data)
}
