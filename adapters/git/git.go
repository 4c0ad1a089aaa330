// Package git asks the real "git check-ignore", in a sandbox that nothing of
// the user's configuration reaches.
package git

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/sandbox"
	"github.com/globoracle/globoracle/oracles"
)

// Pin is the version that a release is gated on, and the oldest that is an
// oracle: older ones read "X**/Y" differently.
const Pin = "2.52.0"

// Spec describes Git.
var Spec = adapters.Spec{
	Name: "git", Pin: Pin, About: "git check-ignore", Oracle: oracles.Git,
	Recipe:    adapters.Conda{Package: "git"},
	Reference: &oracles.Reference{Remit: oracles.Git.Remit(), Standing: true, Normative: true, Kinds: kinds},
	Driver: &adapters.Driver{Kinds: kinds, Version: Version, Open: func(path string, timeout time.Duration) adapters.Procedures {
		g := Open(path, timeout)
		return adapters.Procedures{Isolated: Isolated{g}, Batched: g.Batched(), Close: g.Close}
	}},
}

var kinds = []corpus.Kind{corpus.Ignore}

// hangLimit is how many times in a row Git may time out on a question without
// rules before it is given up.
const hangLimit = 2

// Git is one Git program.
type Git struct {
	path    string
	timeout time.Duration
	sandbox *sandbox.Sandbox
	hangs   atomic.Int32
}

// Open returns the Git at an absolute path, with a time limit for each process.
func Open(path string, timeout time.Duration) *Git { return New(path, new(sandbox.Sandbox), timeout) }

// Close removes the repositories that were made for it.
func (g *Git) Close() error { return g.sandbox.Close() }

// New is Open, in a given sandbox.
//
// Deprecated: only this module can make a sandbox; use [Open].
func New(path string, box *sandbox.Sandbox, timeout time.Duration) *Git {
	return &Git{path: path, timeout: timeout, sandbox: box}
}

// checkIgnore returns the output of a process that exited 0 (some path
// matched) or 1 (none did) without a complaint. Anything else is an error.
func (g *Git) checkIgnore(ctx context.Context, r *sandbox.Repository, stdin []byte, args ...string) (child.Output, error) {
	if g.hangs.Load() >= hangLimit {
		return child.Output{}, fmt.Errorf("%w, as Git times out even where there are no rules", oracles.ErrNotAsked)
	}
	out, err := g.run(ctx, r, stdin, args...)
	if errors.Is(err, child.ErrTimeout) && g.hangsOnNothing(ctx) {
		g.hangs.Add(1)
	} else {
		g.hangs.Store(0)
	}
	if err == nil && (out.Code > 1 || complains(out)) {
		err = out.Failure()
	}
	if err != nil {
		return out, fmt.Errorf("git check-ignore: %w", err)
	}
	return out, nil
}

// linkedRules is what Git says when it passes over a .gitignore that is a link, as it should.
var linkedRules = regexp.MustCompile(`(?s)warning: unable to access '.*?\.gitignore': Too many levels of symbolic links\n?`)

// complains reports whether Git may have answered without all of the rules.
func complains(out child.Output) bool {
	return strings.TrimSpace(linkedRules.ReplaceAllString(string(out.Stderr), "")) != ""
}

// hangsOnNothing tells a Git that never answers from rules that are slow, which
// must not cost the cases after them.
func (g *Git) hangsOnNothing(ctx context.Context) bool {
	r, err := g.sandbox.NewRepository(false)
	if err != nil {
		return false
	}
	defer r.Remove()
	_, err = g.run(ctx, r, nil, "--quiet", "--", operand("probe"))
	return errors.Is(err, child.ErrTimeout)
}

func (g *Git) run(ctx context.Context, r *sandbox.Repository, stdin []byte, args ...string) (child.Output, error) {
	home, err := g.sandbox.Empty()
	if err != nil {
		return child.Output{}, err
	}
	env := append(sandbox.Environment(home),
		"GIT_FLUSH=0", // spares a write for each path
		// Should the repository be damaged, one around the sandbox must not answer for it.
		"GIT_CEILING_DIRECTORIES="+filepath.Dir(r.Dir),
	)
	return child.Run(ctx, child.Program{
		Args: append([]string{g.path, "check-ignore", "--no-index"}, args...),
		Env:  env, Dir: r.Dir, Stdin: stdin, Timeout: g.timeout, MaxOutput: 64 << 20,
	})
}

// operand keeps a path that begins with a colon from being pathspec magic.
func operand(path string) string { return "./" + path }
