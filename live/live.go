// Package live opens the real implementations for a Go program, from the cache
// that "globoracle setup" fills.
package live

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

// Serve must come first in main or TestMain. Foreign code runs in a child of the
// program; in such a child Serve answers questions, and does not return.
func Serve() {
	if len(os.Args) < 3 || os.Args[1] != lineup.ServeCommand {
		return
	}
	ref, err := registry.Parse(os.Args[2])
	if err != nil || ref.Serve == nil {
		return
	}
	if err := ref.Serve(os.Stdin, os.Stdout, ref.Version, strings.Join(os.Args[3:], "")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// Options choose the implementations, each as NAME or NAME@VERSION, and how they are asked.
type Options struct {
	Oracles, Subjects []string

	Setup   bool          // install what is missing
	Isolate bool          // ask by the defining procedure only
	Timeout time.Duration // for one answer; zero picks a default
}

// Open returns the oracles, then the subjects, and a function that ends them. One
// that is absent or broken is no error here: it has a Problem, and answers nothing.
func Open(ctx context.Context, options Options) (opened []*oracles.Implementation, end func(), err error) {
	var chosen []lineup.Choice
	for i, word := range slices.Concat(options.Oracles, options.Subjects) {
		choose := lineup.Oracle
		if i >= len(options.Oracles) {
			choose = lineup.Subject
		}
		choice, err := choose(registry.All(), word)
		if err != nil {
			return nil, nil, err
		}
		chosen = append(chosen, choice)
	}
	l, err := lineup.New(lineup.Options{Setup: options.Setup, Isolate: options.Isolate, Timeout: options.Timeout})
	if err != nil {
		return nil, nil, err
	}
	return l.Open(ctx, chosen...), l.Close, nil
}
