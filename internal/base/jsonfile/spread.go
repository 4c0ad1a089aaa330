package jsonfile

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// Opens reports whether a line is the start of a value that was spread over
// several lines.
func Opens(line []byte) bool {
	line = bytes.TrimSpace(line)
	if len(line) == 0 || (line[0] != '{' && line[0] != '[') || !bytes.ContainsAny(line[len(line)-1:], "{[,") {
		return false
	}
	_, err := jsontext.NewDecoder(bytes.NewBuffer(line)).ReadValue()
	return errors.Is(err, io.ErrUnexpectedEOF)
}

// Spread follows a pretty-printed value through a JSON Lines file, so that it
// earns one message and not one for each line. The zero Spread follows nothing.
type Spread struct {
	depth      int
	list       bool // the value is a list, whose items may look like records
	afterComma bool
}

// Begin starts to follow the value that line opens, if it opens one.
func (s *Spread) Begin(line []byte) {
	if Opens(line) {
		*s = Spread{list: jsontext.Value(line).Kind() == '['}
		s.advance(line)
	}
}

// Continues reports whether the next line is still part of the value. The
// opening line may only have been cut off, so the next record ends the value too.
func (s *Spread) Continues(line []byte) bool {
	if s.depth <= 0 {
		return false
	}
	startsRecord := bytes.HasPrefix(line, []byte("{")) && (!s.list || !s.afterComma && jsontext.Value(line).IsValid())
	if len(line) == 0 || startsRecord || stray(line) != "" {
		s.depth = 0
		return false
	}
	s.advance(line)
	return true
}

func (s *Spread) advance(line []byte) {
	for _, step := range brackets(line) {
		s.depth += step
	}
	s.afterComma = bytes.HasSuffix(bytes.TrimSpace(line), []byte(","))
}

// brackets yields the offset of each bracket outside a string, with 1 if it
// opens and -1 if it closes.
func brackets(data []byte) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i, quoted, more := 0, false, true; more && i < len(data); i++ {
			switch b := data[i]; {
			case quoted && b == '\\':
				i++
			case b == '"':
				quoted = !quoted
			case quoted:
			case b == '[' || b == '{':
				more = yield(i, 1)
			case b == ']' || b == '}':
				more = yield(i, -1)
			}
		}
	}
}
