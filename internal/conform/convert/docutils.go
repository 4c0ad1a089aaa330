package convert

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"time"

	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/base/text"
)

var docutilsVersion = regexp.MustCompile(`\(Docutils ([^ ,)]+)`)

// Docutils is the Docutils that the python3 on PATH imports.
type Docutils struct{ Timeout time.Duration }

// Version asks for the version. Without Python or Docutils, the error is a GapError.
func (d Docutils) Version(ctx context.Context) (string, error) {
	out, err := d.run(ctx, "", "-m", "docutils", "--version")
	switch found := docutilsVersion.FindSubmatch(out.Stdout); {
	case errors.Is(err, exec.ErrNotFound):
		return "", GapError("there is no python3 on PATH to run Docutils")
	case err != nil:
		return "", fmt.Errorf("python3 -m docutils --version: %w", err)
	case found == nil:
		return "", GapError("the python3 on PATH has no working Docutils: " + text.Plain(out.Failure().Error()))
	default:
		return string(found[1]), nil
	}
}

// Convert is the Func from RST to PseudoXML. The document cannot have a file or
// a URL read, and the output does not depend on whether Pygments is installed.
func (d Docutils) Convert(ctx context.Context, _ Pair, document string) (string, error) {
	return d.read(ctx, document, "-m", "docutils", "--parser=rst", "--writer=pseudoxml", "--no-file-insertion", "--no-raw",
		"--syntax-highlight=none", "--input-encoding=utf-8", "--output-encoding=utf-8")
}

// printTree stops before any writer, which would drop the milder system messages.
const printTree = `import sys
from docutils.core import publish_doctree
settings = {"file_insertion_enabled": False, "syntax_highlight": "none", "input_encoding": "utf-8"}
sys.stdout.buffer.write(publish_doctree(sys.stdin.buffer.read(), settings_overrides=settings).pformat().encode())`

// Tree is the Func from RST to the tree that Docutils parses it to. It reads no file or URL either.
func (d Docutils) Tree(ctx context.Context, _ Pair, document string) (string, error) {
	return d.read(ctx, document, "-c", printTree)
}

func (d Docutils) read(ctx context.Context, document string, args ...string) (string, error) {
	out, err := d.run(ctx, document, args...)
	if err == nil && out.Code != 0 {
		err = out.Failure()
	}
	return string(out.Stdout), err
}

// run works in an empty folder, as Python imports from the current one.
func (d Docutils) run(ctx context.Context, stdin string, args ...string) (child.Output, error) {
	dir, err := os.MkdirTemp("", "globoracle-docutils-")
	if err != nil {
		return child.Output{}, err
	}
	defer os.RemoveAll(dir)
	return child.Run(ctx, child.Program{
		Args: append([]string{"python3"}, args...),
		Env:  append(os.Environ(), "DOCUTILSCONFIG="), // no docutils.conf is read
		Dir:  dir, Stdin: []byte(stdin), Timeout: d.Timeout,
	})
}
