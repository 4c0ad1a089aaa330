package jsonfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/text"
)

// maxValue bounds what DecodeStream holds at once, as input may have no end.
const maxValue = 128 << 20

// DecodeStream is Decode for a file too large to hold. It passes over unknown
// keys, which a later release may add.
func DecodeStream(name string, source io.Reader, into any) error {
	buffered := bufio.NewReaderSize(source, 64<<10)
	if err := begin(buffered); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	s := &stream{name: name, source: buffered}
	s.decoder = jsontext.NewDecoder(s)
	if err := json.UnmarshalDecode(s.decoder, into); errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: the file is empty", name)
	} else if err != nil {
		return s.explain(err)
	}
	if _, err := s.decoder.ReadToken(); err == nil {
		return s.errorAt(0, "more JSON follows the object; a file holds only one")
	} else if !errors.Is(err, io.EOF) {
		return s.explain(err)
	}
	return nil
}

// stream feeds a decoder, which knows only offsets, and counts the lines.
type stream struct {
	name    string
	source  io.Reader
	decoder *jsontext.Decoder
	lines   int
}

func (s *stream) Read(p []byte) (int, error) {
	if len(s.decoder.UnreadBuffer()) > maxValue {
		return 0, errors.New("a value is larger than the limit of " + text.Size(maxValue))
	}
	n, err := s.source.Read(p)
	s.lines += bytes.Count(p[:n], []byte("\n"))
	return n, err
}

// explain words an error of the decoder, which has stopped at the fault.
func (s *stream) explain(err error) error {
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		rest, _ := io.ReadAll(io.LimitReader(s.source, 64)) // only to name what stands there
		unread := append(bytes.Clone(s.decoder.UnreadBuffer()), rest...)
		offset := min(max(int(syntactic.ByteOffset-s.decoder.InputOffset()), 0), len(unread))
		return s.errorAt(bytes.Count(unread[:offset], []byte("\n")), syntax(unread, offset, "", syntactic))
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return s.errorAt(0, meaning(jsontext.Value{byte(semantic.JSONKind)}, semantic))
	}
	return fmt.Errorf("%s: %w", s.name, cmp.Or(errors.Unwrap(err), err))
}

// errorAt places a cause some lines past where the decoder stands.
func (s *stream) errorAt(lines int, cause string) error {
	line := 1 + s.lines - bytes.Count(s.decoder.UnreadBuffer(), []byte("\n")) + lines
	return fmt.Errorf("%s:%d: %s", s.name, line, cause)
}
