package bash

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/globoracle/globoracle/corpus"
)

// folders holds the folders of the questions that one process gets. It calls the
// system directly, as the files take more of the time than bash does.
type folders struct {
	dir         string
	laid        map[candidate]place
	count       int
	dirs, files []string // in the order they were made
}

// candidate is all that a folder holds, so its questions can share one.
type candidate struct {
	path  string
	isDir bool
}

type place struct {
	folder string
	levels int
}

// padding is what lies above a question's folder. Before 5.2 a wildcard can
// match "..", so each component of a word may climb one level, and has to find
// nothing there but the way back.
func padding(levels int) string { return strings.Repeat("/_", levels) }

// add lays out a question that has passed CheckTree, and returns its folder's relative path.
func (f *folders) add(q *corpus.Question, levels int) (string, error) {
	key := candidate{q.Path, q.CandidateIsDir}
	if known := f.laid[key]; known.levels >= levels {
		return known.folder, nil
	}
	f.count++
	folder := strconv.Itoa(f.count) + padding(levels)
	f.laid[key] = place{folder, levels}
	name := f.dir + "/" + folder + "/" + q.Path
	for i := len(f.dir) + 1; i <= len(name); i++ {
		if i < len(name) && name[i] == '/' || i == len(name) && q.CandidateIsDir {
			if err := syscall.Mkdir(name[:i], 0o700); err != nil {
				return "", err
			}
			f.dirs = append(f.dirs, name[:i])
		}
	}
	if q.CandidateIsDir {
		return folder, nil
	}
	fd, err := syscall.Open(name, syscall.O_WRONLY|syscall.O_CREAT|syscall.O_EXCL|syscall.O_CLOEXEC, 0o600)
	if err != nil {
		return "", err
	}
	f.files = append(f.files, name)
	return folder, syscall.Close(fd)
}

func newFolders(dir string) *folders { return &folders{dir: dir, laid: map[candidate]place{}} }

// remove leaves what it cannot delete to the sandbox.
func (f *folders) remove() {
	for _, name := range f.files {
		_ = syscall.Unlink(name)
	}
	for _, name := range slices.Backward(f.dirs) {
		_ = syscall.Rmdir(name)
	}
	_ = os.RemoveAll(f.dir)
}
