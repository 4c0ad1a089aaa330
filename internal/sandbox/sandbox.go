// Package sandbox makes the throwaway repositories in which ignore questions
// are asked, and sees that none outlives its run for long.
package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

// A sandbox is a folder with this prefix and these entries.
const (
	prefix     = "globoracle-sandbox-"
	lockName   = "lock"   // locked for as long as its run lives
	markerName = "locked" // made after the lock is taken, so that a sweep cannot win it first
	workName   = "work"
)

// Sandbox is one run's scratch folder. The zero value is ready, and creates
// nothing until it is used.
type Sandbox struct {
	once sync.Once
	dir  string
	lock *flock.Flock
	err  error
}

// Empty returns a directory that stays empty, to serve as a home or a link's target.
func (s *Sandbox) Empty() (string, error) {
	s.once.Do(func() {
		if s.err = s.create(); s.err != nil {
			s.err = fmt.Errorf("creating the sandbox (TMPDIR chooses its place): %w", s.err)
		}
	})
	return filepath.Join(s.dir, workName, "empty"), s.err
}

func (s *Sandbox) create() error {
	base, err := filepath.Abs(Base())
	if err != nil {
		return err
	}
	sweep(base)
	if s.dir, err = os.MkdirTemp(base, prefix); err != nil {
		return err
	}
	s.lock = flock.New(filepath.Join(s.dir, lockName))
	if err := s.lock.Lock(); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(s.dir, markerName), nil, 0o600); err != nil {
		return err
	}
	return os.MkdirAll(filepath.Join(s.dir, workName, "empty"), 0o700)
}

// Base returns where sandboxes go: TMPDIR if it is set, else a file system in
// memory if there is one with room, else the system's temporary folder.
func Base() string {
	if dir := memoryDir(); dir != "" && os.Getenv("TMPDIR") == "" {
		return dir
	}
	return os.TempDir()
}

// Close removes the sandbox with everything in it.
func (s *Sandbox) Close() error {
	if s.lock == nil {
		return nil
	}
	return remove(s.dir, s.lock)
}

// remove takes the marker last, so that a removal cut short is taken up again.
func remove(dir string, lock *flock.Flock) error {
	return errors.Join(os.RemoveAll(filepath.Join(dir, workName)), lock.Close(), os.RemoveAll(dir))
}

// sweep clears the sandboxes of runs that were killed. It is a courtesy, so
// its failures stop nothing.
func sweep(base string) {
	entries, _ := os.ReadDir(base)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		dir := filepath.Join(base, entry.Name())
		if _, err := os.Lstat(filepath.Join(dir, markerName)); err != nil {
			continue
		}
		lock := flock.New(filepath.Join(dir, lockName))
		if abandoned, _ := lock.TryLock(); abandoned {
			_ = remove(dir, lock)
		}
	}
}
