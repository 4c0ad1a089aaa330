package known

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/globoracle/globoracle/corpus"
)

// CheckApart returns an error if loading a corpus from the paths would take the
// file for a file of cases, now or once it has been written.
func (f *File) CheckApart(paths []string) error {
	for _, path := range paths {
		if sameFile(path, f.path) {
			return fmt.Errorf("%s is both the known file and a file of the corpus; leave it out of the paths", f.path)
		}
		if corpus.IsTopicFile(filepath.Base(f.path)) && isBelow(f.path, path) {
			return fmt.Errorf("the known file %s lies in the corpus folder %s, where every .jsonl file is read as cases; keep it outside", f.path, path)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func isBelow(path, folder string) bool {
	path, err := filepath.Abs(path)
	for err == nil && path != filepath.Dir(path) {
		if path = filepath.Dir(path); sameFile(path, folder) {
			return true
		}
	}
	return false
}
