// Package sandbox makes the throwaway repositories and folders in which questions
// are asked, and sees that none outlives its run for long.
package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"github.com/globoracle/globoracle/internal/base/parallel"
)

// A sandbox is a folder with this prefix and these entries.
const (
	prefix     = "globoracle-sandbox-"
	lockName   = "lock"   // locked for as long as its run lives
	markerName = "locked" // made after the lock is taken, so that a sweep cannot win it first
	workName   = "work"
)

// ErrNotText refuses a folder whose path no request could hold.
var ErrNotText = errors.New("an adapter cannot be told a path that is not UTF-8")

// Sandbox is one run's scratch folder. The zero value is ready, and creates
// nothing until it is used.
type Sandbox struct {
	once sync.Once
	base string
	dir  string
	lock *flock.Flock
	err  error
}

// Empty returns a directory that stays empty, to serve as a home or a link's target.
func (s *Sandbox) Empty() (string, error) {
	s.once.Do(func() {
		if s.err = s.create(); s.err != nil {
			s.err = s.Explain("creating the sandbox", s.err)
		}
	})
	return filepath.Join(s.dir, workName, "empty"), s.err
}

// Folder creates an empty folder, which the caller may remove before the sandbox goes.
func (s *Sandbox) Folder() (string, error) {
	empty, err := s.Empty()
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(filepath.Dir(empty), "")
	if err != nil {
		return "", s.Explain("creating a folder", err)
	}
	return dir, nil
}

// Explain leaves out the sandbox's random names, so that one cause, such as a
// full disk, is one message however many cases it costs.
func (s *Sandbox) Explain(doing string, err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return fmt.Errorf("%s in %s: %w (TMPDIR chooses another place)", doing, s.base, err)
}

func (s *Sandbox) create() (err error) {
	// The memory comes first, as what a killed run left there may be why it has no room.
	if os.Getenv("TMPDIR") == "" {
		sweep(memory)
	}
	sweep(os.TempDir())
	if s.base, err = filepath.Abs(Base()); err != nil {
		return err
	}
	if !utf8.ValidString(s.base) {
		return ErrNotText
	}
	if s.dir, err = os.MkdirTemp(s.base, prefix); err != nil {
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
	if os.Getenv("TMPDIR") == "" && memoryHasRoom() {
		return memory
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
	work := filepath.Join(dir, workName)
	repositories, _ := os.ReadDir(work)
	// This is only for speed: whatever fails here fails again below.
	parallel.Each(0, repositories, func(_ int, entry os.DirEntry) { _ = os.RemoveAll(filepath.Join(work, entry.Name())) })
	return errors.Join(os.RemoveAll(work), lock.Close(), os.RemoveAll(dir))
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
