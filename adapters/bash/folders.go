package bash

import (
	"os"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// folders holds the folder of each question that one process gets.
type folders struct {
	dir   string
	count int
}

// padding is what lies above a question's folder. Before 5.2 a wildcard can
// match "..", so each component of a word may climb one level, and has to find
// nothing there but the way back.
func padding(levels int) string { return strings.Repeat("/_", levels) }

// add lays out a question that has passed CheckTree, and returns its folder's relative path.
func (f *folders) add(q *corpus.Question, levels int) (string, error) {
	f.count++
	folder := strconv.Itoa(f.count) + padding(levels)
	name := folder + "/" + q.Path
	for i := range len(name) {
		if name[i] != '/' {
			continue
		}
		if err := os.Mkdir(f.dir+"/"+name[:i], 0o700); err != nil {
			return "", err
		}
	}
	if q.CandidateIsDir {
		return folder, os.Mkdir(f.dir+"/"+name, 0o700)
	}
	return folder, os.WriteFile(f.dir+"/"+name, nil, 0o600)
}

// remove leaves what it cannot delete to the sandbox.
func (f *folders) remove() { _ = os.RemoveAll(f.dir) }
