package vectors

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

const (
	expectationSuffix = ".expected.json"

	maxDocument = 128 << 20 // of a document, a ledger or a key
	maxMetadata = 1 << 20   // of an expectation or a registry
)

// Suite is a folder of vectors.
type Suite struct {
	dir      string // as the user gave it
	absolute string
	vectors  []*vector
	files    map[string]corpus.File // every file that was read, by name
	hidden   []string
	strays   []corpus.Problem // what was not read, and why
}

// Load reads the vectors in and below a folder. A vector that is invalid or
// incomplete stays in the suite, and its outcome will be an error.
func Load(dir string) (*Suite, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; give the folder that holds the vectors", dir)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	}
	s := &Suite{dir: dir, absolute: absolute, files: map[string]corpus.File{}}
	names, err := s.list(".")
	if err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	}
	for _, name := range names {
		if stem, ok := strings.CutSuffix(name, expectationSuffix); ok {
			s.vectors = append(s.vectors, s.readVector(stem))
		}
	}
	expectations := len(s.vectors)
	s.accountFor(names)
	if expectations == 0 && len(s.files) == 0 {
		return nil, fmt.Errorf("%s holds no vector: no name in or below it ends in %s", dir, expectationSuffix)
	}
	slices.SortStableFunc(s.vectors, func(a, b *vector) int { return strings.Compare(a.name, b.name) })
	return s, nil
}

// Len returns the number of vectors.
func (s *Suite) Len() int { return len(s.vectors) }

func (s *Suite) path(name string) string { return filepath.Join(s.dir, name) }

func (s *Suite) exists(name string) bool {
	_, err := os.Lstat(s.path(name))
	return err == nil
}

// read returns a file of the suite, and enters its hash for the report.
func (s *Suite) read(name string, limit int64) ([]byte, error) {
	data, err := readRegular(s.path(name), limit)
	if err == nil {
		s.enter(name, data)
	}
	return data, err
}

func (s *Suite) enter(name string, data []byte) {
	sum := sha256.Sum256(data)
	s.files[name] = corpus.File{Name: filepath.ToSlash(name), Path: s.path(name), SHA256: hex.EncodeToString(sum[:])}
}

// readRegular refuses a pipe, which would wait for ever.
func readRegular(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return jsonfile.ReadFile(path, limit)
}
