package jsonfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func TestEachLine(t *testing.T) {
	for content, want := range map[string][]string{
		"":                    nil,
		BOM:                   nil,
		"a":                   {"1 a"},
		BOM + "a\r\nb\r\n":    {"1 a", "2 b"},
		"\n \t\r\na\n\n b \r": {"3 a", "5  b "},
		"a\rb\u2028c\n" + BOM: {"1 a\rb\u2028c", "2 " + BOM},
	} {
		var got []string
		err := EachLine(iotest.OneByteReader(strings.NewReader(content)), func(line Line) {
			got = append(got, fmt.Sprintf("%d %s", line.Number, line.Text))
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v; want %q", content, got, err, want)
		}
	}
}

func TestLinesAroundTheLimit(t *testing.T) {
	filler := strings.Repeat("a", MaxLine+1<<17)
	for _, excess := range []int{-1, 0, 1, 2, 1<<16 - 1, 1 << 16, 1 << 17} {
		for _, end := range []string{"", "\nnext", "\r\nnext"} {
			want := []string{fmt.Sprintf("1 %d <nil>", MaxLine+excess)}
			if excess > 0 {
				want[0] = "1 0 " + ErrLongLine.Error()
			}
			if end != "" {
				want = append(want, "2 4 <nil>")
			}
			var got []string
			err := EachLine(io.MultiReader(strings.NewReader(filler[:MaxLine+excess]), strings.NewReader(end)), func(line Line) {
				got = append(got, fmt.Sprintf("%d %d %v", line.Number, len(line.Text), line.Err))
			})
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("%+d, %q: got %q, %v; want %q", excess, end, got, err, want)
			}
		}
	}
}

func TestReadLineGivesUpAtTheLimit(t *testing.T) {
	source := strings.NewReader(strings.Repeat("a", 2*MaxLine))
	_, err := ReadLine(bufio.NewReader(source))
	if taken := 2*MaxLine - source.Len(); !errors.Is(err, ErrLongLine) || taken > MaxLine+1<<16 {
		t.Errorf("got %v after %d bytes", err, taken)
	}
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	for content, want := range map[string]string{
		"\xFF\xFE{\x00": "UTF-16", "\xFE\xFF\x00{": "UTF-16", "{\x00\"\x00": "UTF-16", "\x00\x00\x00{": "UTF-32",
		"\x00\x00\x00\x00": "binary", "\x1F\x8B\x08": "binary", "PK\x03\x04": "binary",
	} {
		wantError(t, EachLine(strings.NewReader(content), func(Line) { t.Errorf("%q was read", content) }), want)
		wantError(t, Decode("f", []byte(content), new(any)), want)
	}
}

func TestAnErrorThatComesOnceIsNotLost(t *testing.T) {
	for _, content := range []string{"a", "a long line"} {
		err := EachLine(iotest.TimeoutReader(strings.NewReader(content)), func(line Line) { t.Errorf("got the part %q", line.Text) })
		if !errors.Is(err, iotest.ErrTimeout) {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestScanStopsWithItsVisitor(t *testing.T) {
	visits := 0
	err := Scan(strings.NewReader("a\nb\n"), func(Line) error {
		visits++
		return io.ErrNoProgress
	})
	if visits != 1 || !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got %v after %d lines", err, visits)
	}
}
