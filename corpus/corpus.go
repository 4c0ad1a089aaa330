package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Corpus is the cases of some files, with everything that is wrong with them.
type Corpus struct {
	Files    []File
	Cases    []*Case // one for each line that is not blank, in the order read
	Problems []Problem
	// Sources are those that a record may have beside the format's own.
	Sources []Source

	errorCount int // of the Problems that Read found
}

// File is one topic file.
type File struct {
	// Name is relative to the folder that was loaded, so it does not depend on
	// where the corpus lies.
	Name string `json:"name"`
	// Path is where it was read. It is empty for standard input and the shipped corpus.
	Path   string `json:"path,omitzero"`
	SHA256 string `json:"sha256"`
	Cases  int    `json:"cases"`
}

// SHA256 identifies the corpus: the hash of a "<sha256>  <name>" line for each file.
func (c *Corpus) SHA256() string {
	hash := sha256.New()
	for _, file := range c.Files {
		fmt.Fprintf(hash, "%s  %s\n", file.SHA256, file.Name)
	}
	return hex.EncodeToString(hash.Sum(nil))
}
