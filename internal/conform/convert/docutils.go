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
	out, err := d.run(ctx, "", "--version")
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
	out, err := d.run(ctx, document, "--parser=rst", "--writer=pseudoxml", "--no-file-insertion", "--no-raw",
		"--syntax-highlight=none", "--input-encoding=utf-8", "--output-encoding=utf-8")
	if err == nil && out.Code != 0 {
		err = out.Failure()
	}
	return string(out.Stdout), err
}

// run works in an empty folder, as "python3 -m" imports from the current one.
func (d Docutils) run(ctx context.Context, stdin string, args ...string) (child.Output, error) {
	dir, err := os.MkdirTemp("", "globoracle-docutils-")
	if err != nil {
		return child.Output{}, err
	}
	defer os.RemoveAll(dir)
	return child.Run(ctx, child.Program{
		Args: append([]string{"python3", "-m", "docutils"}, args...),
		Env:  append(os.Environ(), "DOCUTILSCONFIG="), // no docutils.conf is read
		Dir:  dir, Stdin: []byte(stdin), Timeout: d.Timeout,
	})
}
