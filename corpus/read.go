package corpus

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

// maxErrors bounds the memory that a file of another sort can take: a bad line
// of two bytes costs a few hundred.
const maxErrors = 100_000

// maxKeptDamage is the longest damaged record that is kept whole. It will never
// be asked, so a longer one keeps only what names and routes it.
const maxKeptDamage = 4 << 10

// Read adds one file to the corpus. A bad line becomes a Problem. The error is
// for input that is not UTF-8 text at all, or that passes a limit on damage.
func (c *Corpus) Read(name, path string, r io.Reader) error {
	hash := sha256.New()
	reader := fileReader{corpus: c, name: name, sources: withSources(c.Sources), firstUse: map[string]int{}}
	before := len(c.Cases)
	if err := jsonfile.Scan(io.TeeReader(r, hash), reader.take); err != nil {
		return fmt.Errorf("%s: %w", cmp.Or(path, name), withoutPath(err))
	}
	c.Files = append(c.Files, File{Name: name, Path: path, SHA256: hex.EncodeToString(hash.Sum(nil)), Cases: len(c.Cases) - before})
	return nil
}

type fileReader struct {
	corpus   *Corpus
	name     string
	sources  []Source
	firstUse map[string]int // the line of each id
	spread   jsonfile.Spread
	rules    ruleCache
}

func (f *fileReader) take(line jsonfile.Line) error {
	if f.spread.Continues(line.Text) {
		return nil
	}
	c, problems, whole := f.parse(line)
	if c.Damaged {
		f.spread.Begin(line.Text)
	}
	c.File, c.Line = f.name, line.Number
	if !whole {
		return f.corpus.add(c, problems)
	}
	if first, used := f.firstUse[c.ID]; used {
		problems = append(problems, Problem{Check: CheckID, Severity: Error, Message: fmt.Sprintf("line %d already has this id", first)})
	} else if c.ID != "" {
		f.firstUse[c.ID] = c.Line
	}
	return f.corpus.add(c, problems)
}

func (f *fileReader) parse(line jsonfile.Line) (c *Case, problems []Problem, whole bool) {
	if line.Err != nil {
		return &Case{Damaged: true}, []Problem{{Check: CheckShape, Severity: Error, Message: line.Err.Error()}}, false
	}
	c, problems, whole = parseRecord(line.Text, f.sources, &f.rules)
	if c.Damaged && len(line.Text) > maxKeptDamage {
		c = &Case{Question: Question{Kind: c.Kind}, ID: c.ID, Source: c.Source, Platform: c.Platform, Damaged: true}
	}
	return c, problems, whole
}

func (c *Corpus) add(added *Case, problems []Problem) error {
	c.Cases = append(c.Cases, added)
	for _, problem := range problems {
		problem.File, problem.Line, problem.ID = added.File, added.Line, text.Clip(added.ID, maxShownID)
		c.Problems = append(c.Problems, problem)
		if problem.Severity == Error {
			c.errorCount++
		}
	}
	if c.errorCount <= maxErrors {
		return nil
	}
	first := c.Problems[slices.IndexFunc(c.Problems, func(p Problem) bool { return p.Severity == Error })]
	return fmt.Errorf("line %d: the corpus has more errors than the limit of %d; the first is %s:%d: %s",
		added.Line, maxErrors, first.File, first.Line, first.Message)
}
