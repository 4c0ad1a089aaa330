package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is the longest line of any JSON Lines file or adapter reply.
const MaxLine = 8 << 20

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
	case bytes.HasPrefix(head, []byte("\xFF\xFE")), bytes.HasPrefix(head, []byte("\xFE\xFF")):
		return errWide
	case nuls == 4, bytes.HasPrefix(head, []byte("\x1F\x8B")), bytes.HasPrefix(head, []byte("PK\x03\x04")):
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
	r := bufio.NewReaderSize(source, 64<<10)
	head, _ := r.Peek(4) // a read error comes back from ReadLine
	if err := checkEncoding(head); err != nil {
		return err
	}
	if bytes.HasPrefix(head, []byte(BOM)) {
		_, _ = r.Discard(len(BOM)) // cannot fail: the bytes are buffered
	}
	for number := 1; ; number++ {
		text, err := ReadLine(r)
		if errors.Is(err, ErrLongLine) {
			visit(Line{Number: number, Err: err})
			err = skipLine(r)
		} else if (err == nil || errors.Is(err, io.EOF)) && len(bytes.Trim(text, " \t\r")) > 0 {
			visit(Line{Number: number, Text: text})
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func skipLine(r *bufio.Reader) error {
	for {
		if _, err := r.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}
