package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/globoracle/globoracle/corpus"
)

// Repository is a Git repository in a sandbox. No name can lead out of it.
type Repository struct {
	Dir        string
	root       *os.Root
	files      files
	linkTarget string
}

// NewRepository creates an empty repository with core.ignorecase set.
func (s *Sandbox) NewRepository(ignoreCase bool) (*Repository, error) {
	empty, err := s.Empty()
	if err != nil {
		return nil, err
	}
	r := &Repository{linkTarget: empty}
	if r.Dir, err = os.MkdirTemp(filepath.Dir(empty), "repo"); err == nil {
		r.root, err = os.OpenRoot(r.Dir)
	}
	if err == nil {
		r.files, err = openFiles(r.root)
	}
	if err == nil {
		err = r.initialize(ignoreCase)
	}
	if err != nil {
		r.Remove() // on a full disk, the next case needs the room
		return nil, s.explain("creating a repository", err)
	}
	return r, nil
}

// Prepare creates a fresh repository that holds a question's rule files and
// its candidate.
func (s *Sandbox) Prepare(q *corpus.Question) (*Repository, error) {
	if err := q.CheckTree(); err != nil {
		return nil, err
	}
	r, err := s.NewRepository(q.IgnoreCase)
	if err != nil {
		return nil, err
	}
	if err := r.lay(q); err != nil {
		r.Remove()
		return nil, s.explain("laying out the case", err)
	}
	return r, nil
}

func (r *Repository) lay(q *corpus.Question) error {
	for name, rules := range q.RuleFiles() {
		if err := r.root.MkdirAll(path.Dir(name), 0o700); err != nil {
			return err
		}
		if err := r.root.WriteFile(name, rules, 0o600); err != nil {
			return err
		}
	}
	if err := r.root.MkdirAll(path.Dir(q.Path), 0o700); err != nil {
		return err
	}
	switch {
	case q.CandidateIsDir:
		return r.root.MkdirAll(q.Path, 0o700)
	case q.CandidateIsSymlink:
		return r.root.Symlink(r.linkTarget, q.Path)
	}
	// A candidate named .gitignore may be a rule file, which must keep its rules.
	file, err := r.root.OpenFile(q.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// Remove deletes the repository. What it cannot delete goes with the sandbox.
func (r *Repository) Remove() {
	if r.root != nil {
		r.files.close()
		_ = r.root.Close()
	}
	_ = os.RemoveAll(r.Dir)
}
