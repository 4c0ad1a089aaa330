// Package lister makes a subject of any program that prints the files that it would take.
package lister

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/sandbox"
	"github.com/globoracle/globoracle/oracles"
)

// maxOutput is enough for a million paths.
const maxOutput = 64 << 20

// How many questions in a row may hang before the rest are not asked, as for an adapter.
const (
	hangLimit      = 16
	firstHangLimit = 4 // if it has never answered
)

// Tool says how a program lists files.
type Tool struct {
	// Args follow the program's name.
	Args []string
	// Suffix, if set, is the ending of the only names that are compared.
	Suffix string
	// Gaps says, by the name of a record's field, what it lacks and why.
	Gaps map[string]string

	// inherit passes on the user's variables, which a program of theirs may need to start.
	inherit bool
}

// Driver returns the way to ask the tool about walks and ignore questions.
func (t Tool) Driver() *adapters.Driver {
	gaps := map[string]string{"candidate_is_dir": "a lister prints no directories"}
	for feature, why := range t.Gaps {
		gaps[feature] = why
	}
	return &adapters.Driver{
		Kinds: []corpus.Kind{corpus.Ignore, corpus.Walk}, Gaps: gaps,
		Open: func(path string, timeout time.Duration) adapters.Procedures {
			l := t.Open(path, timeout)
			return adapters.Procedures{Isolated: l, Close: l.Close}
		},
	}
}

// Lister asks a program, with one process for each question.
type Lister struct {
	tool    Tool
	path    string
	timeout time.Duration
	sandbox sandbox.Sandbox

	hasAnswered atomic.Bool
	hangs       atomic.Int32
}

// Open returns the tool at an absolute path, with a time limit for each process.
func (t Tool) Open(path string, timeout time.Duration) *Lister {
	return &Lister{tool: t, path: path, timeout: timeout}
}

// Close removes the trees that were made for it.
func (l *Lister) Close() error { return l.sandbox.Close() }

// Ask implements oracles.Adapter.
func (l *Lister) Ask(ctx context.Context, questions []*corpus.Question) []oracles.Reply {
	return oracles.Func(func(q *corpus.Question) oracles.Reply { return l.ask(ctx, q) }).Ask(ctx, questions)
}

func (l *Lister) ask(ctx context.Context, q *corpus.Question) oracles.Reply {
	if q.Tree == nil && !strings.HasSuffix(q.Path, l.tool.Suffix) {
		return oracles.Reply{Unsupported: "it lists only names that end in " + l.tool.Suffix}
	} else if hangs := l.hangs.Load(); hangs >= hangLimit || hangs >= firstHangLimit && !l.hasAnswered.Load() {
		return oracles.Reply{Err: fmt.Errorf("%w, as the lister timed out too often in a row", oracles.ErrNotAsked)}
	}
	site, err := l.sandbox.Lay(q)
	if err != nil {
		return oracles.Reply{Err: err}
	}
	defer site.Remove()
	output, err := l.run(ctx, site.Start(q), site.Home)
	if err != nil {
		return oracles.Reply{Err: err}
	} else if !strings.Contains(output, "\x00") && splitsName(q, output) {
		return oracles.Reply{Unsupported: "a name holds a line end, and it does not end each path with NUL"}
	}
	paths := readPaths(output, site.Start(q), q.Tree, l.tool.Suffix)
	if q.Tree == nil {
		return oracles.Reply{Answer: corpus.Verdict(!slices.Contains(paths, q.Path))}
	}
	return oracles.Reply{Answer: corpus.Paths(paths)}
}

func (l *Lister) run(ctx context.Context, dir, home string) (string, error) {
	env := sandbox.HomeEnvironment(home)
	if l.tool.inherit {
		env = userEnvironment(home)
	}
	out, err := child.Run(ctx, child.Program{
		Args: append([]string{l.path}, l.tool.Args...), Dir: dir, Env: append(env, "PWD="+dir),
		Timeout: l.timeout, MaxOutput: maxOutput,
	})
	if errors.Is(err, child.ErrTimeout) {
		l.hangs.Add(1)
		return "", err
	}
	l.hangs.Store(0)
	// As grep does, a tool may say with status 1 that it found nothing.
	if err == nil && out.Code != 0 && (out.Code != 1 || len(out.Stdout) > 0 || out.Stderr != "") {
		err = out.Failure()
	}
	if err == nil {
		l.hasAnswered.Store(true)
	}
	return string(out.Stdout), err
}
