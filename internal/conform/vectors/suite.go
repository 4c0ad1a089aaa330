package vectors

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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

// numbered matches the names that only a vector's files have.
var numbered = regexp.MustCompile(`^[0-9]+-`)

// Suite is a folder of vectors.
type Suite struct {
	dir      string // as the user gave it
	absolute string
	vectors  []*vector
	files    map[string]corpus.File // every file that was read, by name
	strays   []corpus.Problem
}

// Load reads the vectors in a folder. A vector that is invalid or incomplete
// stays in the suite, and its outcome will be an error.
func Load(dir string) (*Suite, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; give the folder that holds the vectors", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") })
	s := &Suite{dir: dir, absolute: absolute, files: map[string]corpus.File{}}
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name(), expectationSuffix); ok {
			s.vectors = append(s.vectors, s.readVector(stem))
		}
	}
	if len(s.vectors) == 0 {
		return nil, fmt.Errorf("%s holds no vector: no name in it ends in %s", dir, expectationSuffix)
	}
	claimed := s.claimedNames()
	for _, entry := range entries {
		if !claimed[entry.Name()] {
			s.noteStray(entry)
		}
	}
	slices.SortStableFunc(s.vectors, func(a, b *vector) int { return strings.Compare(a.name, b.name) })
	return s, nil
}

// Len returns the number of vectors.
func (s *Suite) Len() int { return len(s.vectors) }

func (s *Suite) claimedNames() map[string]bool {
	claimed := map[string]bool{registryName: true}
	for _, v := range s.vectors {
		for _, name := range []string{v.name, v.stem + expectationSuffix, v.ledger()} {
			claimed[name] = true
		}
	}
	return claimed
}

// noteStray keeps what may be meant as a vector from being passed over in silence.
func (s *Suite) noteStray(entry os.DirEntry) {
	name, why := entry.Name(), ""
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	switch {
	case s.holdsExpectation(name):
		why = "it is a folder with an expectation in it, and folders are not searched"
	case !entry.IsDir() && slices.Contains(documentExtensions(), strings.ToLower(filepath.Ext(name))):
		why = "no expectation names it as its vector or ledger"
	default:
		return
	}
	if numbered.MatchString(name) {
		s.vectors = append(s.vectors, &vector{name: name, stem: stem, invalid: fmt.Errorf("%s: %s", name, why)})
	} else {
		s.strays = append(s.strays, corpus.Problem{Severity: corpus.Warning, File: s.path(name), Message: "not run: " + why})
	}
}

func (s *Suite) holdsExpectation(name string) bool {
	entries, _ := os.ReadDir(s.path(name)) // most names are files
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasSuffix("."+entry.Name(), expectationSuffix) })
}

func (s *Suite) path(name string) string { return filepath.Join(s.dir, name) }

func (s *Suite) exists(name string) bool {
	_, err := os.Lstat(s.path(name))
	return err == nil
}

// read returns a file of the suite, and enters its hash for the report.
func (s *Suite) read(name string, limit int64) ([]byte, error) {
	data, err := readRegular(s.path(name), limit)
	if err == nil {
		sum := sha256.Sum256(data)
		s.files[name] = corpus.File{Name: filepath.ToSlash(name), Path: s.path(name), SHA256: hex.EncodeToString(sum[:])}
	}
	return data, err
}

// readRegular refuses a pipe, which would wait for ever.
func readRegular(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return jsonfile.ReadFile(path, limit)
}
