package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// MaxLine is the longest line of any JSON Lines file or adapter reply.
const MaxLine = 8 << 20

// maxSkipped is how far a reader looks for the end of a line past MaxLine.
// Input may have no end at all.
const maxSkipped = 64 << 20

// BOM is the UTF-8 byte order mark, which some editors put first in a file.
const BOM = "\xEF\xBB\xBF"

var (
	// ErrLongLine reports a line past MaxLine.
	ErrLongLine = errors.New("the line is longer than the limit of 8 MiB")

	errWide = errors.New("the file is UTF-16 (or UTF-32), not UTF-8; save it as UTF-8")
	errNUL  = errors.New("the file is binary, not UTF-8 text")
)

// checkEncoding refuses a file whose first four bytes cannot begin JSON in UTF-8.
func checkEncoding(head []byte) error {
	head = head[:min(len(head), 4)]
	switch nuls := bytes.Count(head, []byte{0}); {
	case startsWith(head, "\xFF\xFE", "\xFE\xFF"):
		return errWide
	case nuls == 4, startsWith(head, "\x1F\x8B", "PK\x03\x04"):
		return errNUL
	case nuls > 1:
		return errWide
	}
	return nil
}

// ReadLine returns the next line without its line end. The bytes are valid
// until the next read. It gives up with ErrLongLine as soon as the limit is
// passed, and leaves the line's end unread. The last line comes with io.EOF if
// nothing ends it.
func ReadLine(r *bufio.Reader) ([]byte, error) {
	line, err := r.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		long := bytes.Clone(line)
		for errors.Is(err, bufio.ErrBufferFull) && len(long) <= MaxLine+len("\r") {
			line, err = r.ReadSlice('\n')
			long = append(long, line...)
		}
		line = long
	}
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	if len(line) > MaxLine {
		if err == nil {
			_ = r.UnreadByte() // cannot fail: the last operation was a read
		}
		return nil, ErrLongLine
	}
	return line, err
}

// Line is one line of a JSON Lines file that is not blank.
type Line struct {
	Number int
	Text   []byte // valid only during the callback
	Err    error  // ErrLongLine, in place of Text
}

// EachLine calls visit for every line that is not blank. A byte order mark,
// CRLF and a missing final newline make no difference.
func EachLine(source io.Reader, visit func(Line)) error {
	return Scan(source, func(line Line) error {
		visit(line)
		return nil
	})
}

// Scan is EachLine for a visitor that may give up. Its error ends the reading.
func Scan(source io.Reader, visit func(Line) error) error {
	r := bufio.NewReaderSize(source, 64<<10)
	if err := begin(r); err != nil {
		return err
	}
	for number, atEnd := 1, false; !atEnd; number++ {
		text, err := ReadLine(r)
		line := Line{Number: number, Text: text}
		if errors.Is(err, ErrLongLine) {
			line.Err, err = err, skipLine(r, number)
		}
		if atEnd = errors.Is(err, io.EOF); err != nil && !atEnd {
			return err
		}
		if line.Err == nil && len(bytes.TrimLeft(text, " \t\r")) == 0 {
			continue
		}
		if err := visit(line); err != nil {
			return err
		}
	}
	return nil
}

// begin checks the file's encoding, and steps over a byte order mark.
func begin(r *bufio.Reader) error {
	head, err := r.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if bytes.HasPrefix(head, []byte(BOM)) {
		_, _ = r.Discard(len(BOM)) // cannot fail: the bytes are buffered
		return nil
	}
	return checkEncoding(head)
}

// skipLine reads to the end of a line that has passed MaxLine.
func skipLine(r *bufio.Reader, number int) error {
	for length := MaxLine; length <= maxSkipped; {
		part, err := r.ReadSlice('\n')
		if !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
		length += len(part)
	}
	return fmt.Errorf("line %d: %w, and has no end within %d MiB", number, ErrLongLine, maxSkipped>>20)
}
