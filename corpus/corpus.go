package corpus

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/jsonfile"
)

// Corpus is the cases of some files, with everything that is wrong with them.
type Corpus struct {
	Files    []File
	Cases    []*Case // one for each line that is not blank, in the order read
	Problems []Problem
}

// File is one topic file.
type File struct {
	// Name is relative to the folder that was loaded, so it does not depend on
	// where the corpus lies.
	Name string `json:"name"`
	// Path is where it was read. It is empty for standard input and the shipped corpus.
	Path   string `json:"path,omitzero"`
	SHA256 string `json:"sha256"`
	Cases  int    `json:"cases"`
}

// SHA256 identifies the corpus: the hash of a "<sha256>  <name>" line for each file.
func (c *Corpus) SHA256() string {
	hash := sha256.New()
	for _, file := range c.Files {
		fmt.Fprintf(hash, "%s  %s\n", file.SHA256, file.Name)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Read adds one file to the corpus. A bad line becomes a Problem; the error is
// only for input that is not UTF-8 text at all.
func (c *Corpus) Read(name, path string, r io.Reader) error {
	hash := sha256.New()
	reader := fileReader{corpus: c, name: name, firstUse: map[string]int{}}
	before := len(c.Cases)
	if err := jsonfile.EachLine(io.TeeReader(r, hash), reader.take); err != nil {
		if path == "" {
			path = name
		}
		return fmt.Errorf("%s: %w", path, err)
	}
	c.Files = append(c.Files, File{Name: name, Path: path, SHA256: hex.EncodeToString(hash.Sum(nil)), Cases: len(c.Cases) - before})
	return nil
}

type fileReader struct {
	corpus   *Corpus
	name     string
	firstUse map[string]int // the line of each id
	spread   bool           // within a value that is spread over lines, and already reported
}

func (f *fileReader) take(line jsonfile.Line) {
	if f.spread && continues(line.Text) {
		return
	}
	c, problems := &Case{Damaged: true}, []Problem(nil)
	if line.Err != nil {
		problems = append(problems, Problem{Check: CheckShape, Severity: Error, Message: line.Err.Error()})
	} else {
		c, problems = ParseRecord(line.Text)
	}
	f.spread = c.Damaged && jsonfile.Opens(line.Text)
	c.File, c.Line = f.name, line.Number
	if first, used := f.firstUse[c.ID]; used {
		problems = append(problems, Problem{Check: CheckID, Severity: Error, ID: c.ID, Message: fmt.Sprintf("line %d already has this id", first)})
	} else if c.ID != "" {
		f.firstUse[c.ID] = c.Line
	}
	for _, problem := range problems {
		problem.File, problem.Line = c.File, c.Line
		f.corpus.Problems = append(f.corpus.Problems, problem)
	}
	f.corpus.Cases = append(f.corpus.Cases, c)
}

// continues reports whether a line can be the inside of a pretty-printed value,
// which would otherwise earn one message for each of its lines.
func continues(line []byte) bool {
	startsAnother := bytes.HasPrefix(line, []byte("{")) && (jsonfile.Opens(line) || jsontext.Value(line).IsValid())
	return len(line) > 0 && !startsAnother
}
