package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// CheckWritable refuses a corpus that is not wholly in regular files.
func CheckWritable(c *corpus.Corpus) error {
	for _, file := range c.Files {
		switch {
		case file.Name == corpus.StdinName:
			return errors.New("--write cannot change standard input; name a file or a folder")
		case file.Path == "":
			return errors.New("--write cannot change the shipped corpus, which is built in; name a file or a folder")
		case isStream(file):
			return fmt.Errorf("--write cannot change %s, which is not a regular file", file.Path)
		}
	}
	return nil
}

// isStream reports whether a file's bytes cannot be read a second time.
func isStream(file corpus.File) bool {
	if file.Path == "" || file.Path == "/dev/stdin" || strings.HasPrefix(file.Path, "/dev/fd/") {
		return true
	}
	info, err := os.Stat(file.Path)
	return err == nil && !info.Mode().IsRegular()
}

// source is a topic file's bytes, with the edits that are planned for it.
type source struct {
	corpus.File
	old   []byte
	lines []string // each with its line end; nil for a stream
}

// reread returns the very bytes that the corpus was loaded from.
func reread(file corpus.File) (*source, error) {
	if isStream(file) {
		return &source{File: file}, nil
	}
	data, err := os.ReadFile(file.Path)
	if err != nil {
		return nil, err
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != file.SHA256 {
		return nil, atomicfile.ErrChanged
	}
	return &source{file, data, strings.SplitAfter(string(data), "\n")}, nil
}

// record returns a case's line without a byte order mark or a line end. For a
// stream, the canonical spelling stands in.
func (s *source) record(c *corpus.Case) string {
	if s.lines == nil {
		return string(c.AppendJSON(nil))
	}
	return strings.TrimRight(strings.TrimPrefix(s.lines[c.Line-1], jsonfile.BOM), "\r\n")
}

func (s *source) edit(change Change) {
	if s.lines != nil {
		s.lines[change.Line-1] = strings.Replace(s.lines[change.Line-1], change.Before, change.After, 1)
	}
}

// Edit is a file's bytes before and after a change.
type Edit struct {
	Path     string
	Old, New []byte
}

func (s *source) planned() Edit { return Edit{s.Path, s.old, []byte(strings.Join(s.lines, ""))} }

// Apply replaces the file, unless it has changed meanwhile.
func (e Edit) Apply() error {
	err := atomicfile.Replace(e.Path, e.Old, e.New)
	if errors.Is(err, atomicfile.ErrChanged) {
		// A file that the corpus also has through a link may have been written already.
		if now, _ := os.ReadFile(e.Path); bytes.Equal(now, e.New) {
			return nil
		}
	}
	return err
}
