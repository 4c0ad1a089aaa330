package jsonfile

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// opens reports whether a line is the start of a value that was spread over several lines.
func opens(line []byte) bool {
	line = bytes.TrimSpace(line)
	if !startsWith(line, "{", "[") || !bytes.ContainsAny(line[len(line)-1:], "{[,") {
		return false
	}
	_, err := jsontext.NewDecoder(bytes.NewBuffer(line)).ReadValue()
	return errors.Is(err, io.ErrUnexpectedEOF)
}

// Spread follows a pretty-printed value through a JSON Lines file, so that it
// earns one message and not one for each line. The zero Spread follows nothing.
type Spread struct {
	open       jsontext.Kind
	afterComma bool
}

// Begin starts to follow the value that line opens, if it opens one.
func (s *Spread) Begin(line []byte) {
	if opens(line) {
		*s = Spread{open: jsontext.Value(line).Kind()}
	}
}

// Continues reports whether the next line is still part of the value. The
// opening line may only have been cut off, so the next record ends the value.
func (s *Spread) Continues(line []byte) bool {
	if s.open == 0 {
		return false
	}
	isRecord := jsontext.Value(line).Kind() == '{' && jsontext.Value(line).IsValid() && !s.afterComma
	if isRecord || !startsWith(line, " ", "\t", `"`, "}", "]", "{") || startsWith(line, "{") && s.open == '{' {
		s.open = 0
	}
	s.afterComma = bytes.HasSuffix(bytes.TrimSpace(line), []byte(","))
	return s.open != 0
}
