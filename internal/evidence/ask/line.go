package ask

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

// NewCase returns the case of a question, as yet without an answer. It refuses
// one that could not be a valid record. An empty id is made from the question.
func NewCase(q corpus.Question, id, note string) (*corpus.Case, error) {
	sum := sha256.Sum256(q.AppendJSON(nil))
	c := &corpus.Case{Question: q, ID: cmp.Or(id, fmt.Sprintf("ask-%x", sum[:4])), Note: note}
	if !utf8.ValidString(note) {
		return nil, errors.New("--note is not UTF-8 text")
	}
	_, err := line(*c, cmp.Or(q.Kind.Source(), corpus.SourceHandwritten), corpus.Verdict(false))
	return c, err
}

// line is the record that holds an oracle's answer as its contract.
func line(c corpus.Case, source corpus.Source, answer corpus.Answer) (string, error) {
	c.Source, c.Expected = source, answer
	if answer.Form() == corpus.FormRejected {
		// The offset and the wording are the oracle's own, and bind no other matcher.
		c.Kind, c.Path, c.Expected = corpus.CompileError, "", corpus.Rejected(corpus.Rejection{})
	}
	spelled := visible(string(c.AppendJSON(nil)))
	if len(spelled) > jsonfile.MaxLine {
		return "", fmt.Errorf("no record can hold this question: %w", jsonfile.ErrLongLine)
	}
	_, problems := corpus.Loader{Sources: []corpus.Source{source}}.ParseRecord([]byte(spelled))
	for _, problem := range problems {
		if problem.Severity == corpus.Error {
			return "", errors.New("no record can hold this question: " + problem.Message)
		}
	}
	return spelled, nil
}

// visible gives JSON escapes to the characters that a renderer would spell in
// its own way, so that the line can be pasted from any format.
func visible(line string) string {
	var out strings.Builder
	for _, r := range line {
		if text.Plain(string(r)) == string(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}
