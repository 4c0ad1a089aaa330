package jsonfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/text"
)

// maxValue bounds what a Stream holds at once, as input may have no end.
const maxValue = 128 << 20

var errLargeValue = errors.New("a value is larger than the limit of " + text.Size(maxValue))

var columnPhrase = regexp.MustCompile(`^(invalid JSON) at column \d+`)

// Stream reads one JSON object piece by piece, for a file too large to hold.
// Unlike Decode it passes over unknown keys, which a later release may add.
// An error reads "name:line: cause".
type Stream struct {
	name    string
	source  *meter
	decoder *jsontext.Decoder
}

// meter counts the lines that were read, and the bytes since the last value.
type meter struct {
	io.Reader
	lines, pending int
}

func (m *meter) Read(p []byte) (int, error) {
	if m.pending > maxValue {
		return 0, errLargeValue
	}
	n, err := m.Reader.Read(p)
	m.lines += bytes.Count(p[:n], []byte("\n"))
	m.pending += n
	return n, err
}

// ReadObject calls member with each key of the object that source holds. member
// must take the key's value, with Stream.Field or Items.
func ReadObject(name string, source io.Reader, member func(s *Stream, key string) error) error {
	buffered := bufio.NewReaderSize(source, 64<<10)
	if err := begin(buffered); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	s := &Stream{name: name, source: &meter{Reader: buffered}}
	s.decoder = jsontext.NewDecoder(s.source)
	if err := s.open('{', "the document must be an object"); err != nil {
		return err
	}
	for {
		token, err := s.decoder.ReadToken()
		if err != nil {
			return s.malformed(err)
		}
		if token.Kind() == '}' {
			return s.end()
		}
		if err := member(s, token.String()); err != nil {
			return err
		}
	}
}

// Field reads the value of key into the field of a struct that has that key.
func (s *Stream) Field(key string, into any) error {
	value, err := s.value()
	if err != nil {
		return err
	}
	object, _ := jsontext.AppendQuote([]byte("{"), key) // the decoder has checked its UTF-8
	return s.decode(append(append(append(object, ':'), value...), '}'), into)
}

// Items reads the value of key as a list, and calls visit with each item.
func Items[T any](s *Stream, key string, visit func(*T) error) error {
	if err := s.open('[', fmt.Sprintf("%q must be a list", key)); err != nil {
		return err
	}
	for s.decoder.PeekKind() != ']' {
		value, err := s.value()
		if err != nil {
			return err
		}
		if value.Kind() != '{' {
			return s.errorAt(0, fmt.Sprintf("an item of %q must be an object, not %s", key, Describe(value)))
		}
		item := new(T)
		if err := s.decode(value, item); err != nil {
			return err
		}
		if err := visit(item); err != nil {
			return s.errorAt(-bytes.Count(value, []byte("\n")), err.Error())
		}
	}
	_, err := s.decoder.ReadToken()
	return err
}

func (s *Stream) open(kind jsontext.Kind, must string) error {
	token, err := s.decoder.ReadToken()
	switch {
	case errors.Is(err, io.EOF):
		return fmt.Errorf("%s: the file is empty", s.name)
	case err != nil:
		return s.malformed(err)
	case token.Kind() != kind:
		return s.errorAt(0, must+", not "+Describe(jsontext.Value{byte(token.Kind())}))
	}
	return nil
}

func (s *Stream) value() (jsontext.Value, error) {
	value, err := s.decoder.ReadValue()
	if err != nil {
		return nil, s.malformed(err)
	}
	s.source.pending = 0
	return value, nil
}

// decode takes data that ends where the decoder stands.
func (s *Stream) decode(data []byte, into any) error {
	if offset, cause := decodeWith(data, into); cause != "" {
		return s.errorAt(-bytes.Count(data[min(offset, len(data)):], []byte("\n")), cause)
	}
	return nil
}

func (s *Stream) end() error {
	switch _, err := s.decoder.ReadToken(); {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil:
		return s.malformed(err)
	}
	return s.errorAt(0, "more JSON follows the object; a file holds only one")
}

// malformed words an error of the decoder, which then still holds the bytes at fault.
func (s *Stream) malformed(err error) error {
	syntactic, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return fmt.Errorf("%s: %w", s.name, cmp.Or(errors.Unwrap(err), err))
	}
	unread := s.decoder.UnreadBuffer()
	offset := min(max(int(syntactic.ByteOffset-s.decoder.InputOffset()), 0), len(unread))
	rest, _ := io.ReadAll(io.LimitReader(s.source.Reader, 64)) // only to name what stands there
	within := *syntactic
	within.ByteOffset = int64(offset)
	// The line's start may have been let go, so there is no column to give.
	cause := columnPhrase.ReplaceAllString(syntax(slices.Concat(unread, rest), &within), "$1")
	return s.errorAt(bytes.Count(unread[:offset], []byte("\n")), cause)
}

// errorAt places a cause some lines from where the decoder stands.
func (s *Stream) errorAt(lines int, cause string) error {
	line := 1 + s.source.lines - bytes.Count(s.decoder.UnreadBuffer(), []byte("\n")) + lines
	return fmt.Errorf("%s:%d: %s", s.name, line, cause)
}
