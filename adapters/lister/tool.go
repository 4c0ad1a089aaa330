package lister

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"time"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/child"
)

// NoIndex is the reason for the gap "tracked" of a tool that goes by the rule files alone.
const NoIndex = "it reads rule files, and not Git's index"

// Tool says how a program lists files.
type Tool struct {
	// Args follow the program's name, and so do IgnoreCaseArgs for a question that folds case.
	Args, IgnoreCaseArgs []string
	// InitArgs, if set, are for a first run in the tree's root, which writes there.
	// Such a tool gets a tree of its own, and is not run in a folder that no record describes.
	InitArgs []string
	// Suffix, if set, is the ending of the only names that are compared.
	Suffix string
	// TextOnly says that it cannot print a name that is not UTF-8.
	TextOnly bool
	// Gaps says, by the name of a record's field, what it lacks and why.
	Gaps map[string]string

	// inherit passes on the user's variables, which a program of theirs may need to start.
	inherit bool
}

// Driver returns the way to ask the tool about walks and ignore questions.
func (t Tool) Driver() *adapters.Driver {
	gaps := map[string]string{"candidate_is_dir": "a lister prints no directories"}
	maps.Copy(gaps, t.Gaps)
	return &adapters.Driver{
		Kinds: []corpus.Kind{corpus.Ignore, corpus.Walk}, Gaps: gaps, Suffix: t.Suffix, Version: version,
		Open: func(path string, timeout time.Duration) adapters.Procedures {
			l := t.Open(path, timeout)
			return adapters.Procedures{Isolated: l, Close: l.Close}
		},
	}
}

var versionNumber = regexp.MustCompile(`\d+(\.\d+)+`)

func version(ctx context.Context, path string) (string, error) {
	out, err := child.Succeed(ctx, child.Program{Args: []string{path, "--version"}, Timeout: time.Minute})
	if err != nil {
		return "", fmt.Errorf("%s --version: %w", path, err)
	} else if number := versionNumber.Find(out); number != nil {
		return string(number), nil
	}
	return "", fmt.Errorf("%s --version prints no version: %.80q", path, out)
}
