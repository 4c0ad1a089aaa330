// Package convert holds the conversions that a cohort can test or consult: the
// built-in ones, an implementation's verdicts, a user's command, and Docutils.
package convert

import (
	"context"
	"strings"
	"time"

	"github.com/globoracle/globoracle/internal/base/child"
)

// Format names the language of a conversion's input or output. A cohort may
// use names other than those below, with a command that knows them.
type Format string

// The formats that a built-in conversion or an allowed tool reads or writes.
const (
	IgnoreScenario Format = "ignore-scenario"
	GlobScenario   Format = "glob-scenario"
	Verdicts       Format = "verdicts"
	Record         Format = "record"
	Pattern        Format = "pattern"
	PatternTree    Format = "pattern-tree"
	RST            Format = "rst"
	PseudoXML      Format = "pseudoxml"
)

// Pair is what a conversion reads and writes.
type Pair struct{ From, To Format }

func (p Pair) String() string { return string(p.From) + " -> " + string(p.To) }

// IsScenario reports whether the pair is one that an implementation answers.
func (p Pair) IsScenario() bool {
	return (p.From == IgnoreScenario || p.From == GlobScenario) && p.To == Verdicts
}

// Func converts one input. It is called from several goroutines at once.
type Func func(ctx context.Context, pair Pair, input string) (string, error)

// GapError says that a conversion cannot be had, as against having gone wrong.
type GapError string

func (e GapError) Error() string { return string(e) }

// Unavailable is a conversion that always fails with err.
func Unavailable(err error) Func {
	return func(context.Context, Pair, string) (string, error) { return "", err }
}

// Command converts with a program, from standard input to standard output.
// {from} and {to} in its arguments stand for the formats.
func Command(args []string, timeout time.Duration) Func {
	return func(ctx context.Context, pair Pair, input string) (string, error) {
		fill := strings.NewReplacer("{from}", string(pair.From), "{to}", string(pair.To))
		filled := []string{args[0]} // a cohort never chooses the program
		for _, arg := range args[1:] {
			filled = append(filled, fill.Replace(arg))
		}
		out, err := child.Succeed(ctx, child.Program{Args: filled, Stdin: []byte(input), Timeout: timeout})
		return string(out), err
	}
}
