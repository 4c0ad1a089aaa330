package lineup

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/globoracle/globoracle/adapters/git"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup/provision"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

// isolatedBatch is small, so that a few hundred cases still use every job.
const isolatedBatch = 8

// gitProgram is a Git that was found.
type gitProgram struct{ path, version, sha256 string }

func (l *Lineup) openGit(ctx context.Context, m *oracles.Implementation, ref registry.Ref) error {
	m.Kinds = []corpus.Kind{corpus.Ignore}
	found, err := l.findGit(ctx, ref)
	if err != nil {
		return err
	}
	m.Version, m.SHA256 = found.version, found.sha256
	if l.options.Git != "" && !ref.Explicit {
		m.Args = append(m.Args, "--git", l.options.Git)
	}
	if m.Oracle != "" && !git.IsOracle(found.version) {
		next := "run: globoracle setup git"
		if ref.Explicit {
			next = "an older one can be a --subject"
		} else if l.options.Git != "" {
			next = "leave out --git to use the pinned one"
		}
		return unavailableError{fmt.Errorf("%s is Git %s, and the oracle must be %s or newer; %s", found.path, found.version, git.Pin, next)}
	}
	g := git.New(found.path, &l.sandbox, l.options.Timeout)
	if l.options.Isolate {
		m.Adapter, m.Batch = git.Isolated{Git: g}, isolatedBatch
	} else {
		m.Adapter, m.Confirm = g.Batched(), git.Isolated{Git: g}
	}
	return nil
}

// findGit prefers the user's choice, then the cache, then a Git on PATH that is
// the wanted version, then a new installation, and last any Git on PATH.
func (l *Lineup) findGit(ctx context.Context, ref registry.Ref) (gitProgram, error) {
	if l.options.Git != "" {
		chosen, err := inspectGit(ctx, l.options.Git)
		if !ref.Explicit || chosen.version == ref.Version {
			return chosen, err
		}
	}
	installed, err := l.cache.Find(ref)
	if errors.Is(err, provision.ErrNotInstalled) {
		onPath, _ := inspectGit(ctx, "git") // if there is none, the cache's message says what to do
		if onPath.version == ref.Version || onPath.version != "" && !ref.Explicit && !l.options.Setup {
			return onPath, nil
		}
	}
	if err != nil {
		if installed, err = l.installed(ctx, ref); err != nil {
			return gitProgram{}, err
		}
	}
	version, err := git.Version(ctx, installed.Artifact)
	return gitProgram{installed.Artifact, version, installed.SHA256}, err
}

func inspectGit(ctx context.Context, name string) (found gitProgram, err error) {
	if found.path, err = exec.LookPath(name); err == nil {
		found.path, err = filepath.Abs(found.path)
	}
	if err != nil {
		return gitProgram{}, unavailableError{fmt.Errorf("there is no Git at %s (%w)", name, errors.Unwrap(err))}
	}
	if found.sha256, err = provision.Hash(found.path); err == nil {
		found.version, err = git.Version(ctx, found.path)
	}
	return found, err
}
