// Package reporttest makes reports for the tests of what renders, reads, merges
// and compares them. Its implementations are stand-ins that say what a test needs.
package reporttest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// Corpus reads files given as a name, its content, the next name, and so on.
func Corpus(tb testing.TB, files ...string) *corpus.Corpus {
	tb.Helper()
	c := new(corpus.Corpus)
	for file := range slices.Chunk(files, 2) {
		if err := c.Read(file[0], "cases/"+file[0], strings.NewReader(file[1])); err != nil {
			tb.Fatal(err)
		}
	}
	return c
}

// Record is a line that expects true, and tells Subject by its path what to reply.
func Record(id, path string) string {
	return fmt.Sprintf(`{"id":%q,"kind":"matcher","pattern":"*","path":%q,"expected":true,"source":"handwritten"}`+"\n", id, path)
}

// Subject answers false for the path "wrong", fails on "crash", rejects "reject",
// does not support "gap", and answers true otherwise.
func Subject(name string) *oracles.Implementation {
	return &oracles.Implementation{
		Name: name, Version: "1.0.0", Kinds: []corpus.Kind{corpus.Matcher}, Args: []string{"--subject", name},
		Adapter: oracles.Func(func(q *corpus.Question) oracles.Reply {
			switch q.Path {
			case "crash":
				return oracles.Reply{Err: errors.New("the adapter exited with status 101\nstderr: out of bounds")}
			case "reject":
				return oracles.Reply{Answer: corpus.Rejected(corpus.Rejection{Offset: new(0), Message: new("bad star")})}
			case "gap":
				return oracles.Reply{Unsupported: "not written yet"}
			}
			return oracles.Reply{Answer: corpus.Verdict(q.Path != "wrong")}
		}),
	}
}

// Replay returns the concluded report of a replay, as if on one fixed host.
func Replay(tb testing.TB, c *corpus.Corpus, selection report.Selection, implementations ...*oracles.Implementation) *report.Report {
	tb.Helper()
	cases, err := selection.Apply(c.Cases)
	if err != nil {
		tb.Fatal(err)
	}
	table, err := oracles.Coordinator{}.Run(tb.Context(), cases, implementations)
	if err != nil {
		tb.Fatal(err)
	}
	r := report.New("replay", c, false)
	r.SetTable(table)
	r.AddCapabilityCheck()
	r.Selection, r.Host = selection, report.Host{Platform: corpus.POSIX, OS: "linux", Arch: "amd64"}
	_ = r.Conclude()
	return r
}

// Large returns a report of three results for each of n cases in 20 files. One
// result in a hundred is a finding.
func Large(n int) *report.Report {
	r, names := report.Blank("replay"), []string{"one", "two", "three"}
	for _, name := range names {
		r.Implementations = append(r.Implementations, report.Implementation{Name: name, Role: oracles.RoleSubject, Version: "1.0.0", Args: []string{"--subject", name}})
	}
	type place struct{ file, id string }
	places := make([]place, n)
	for i := range places {
		places[i] = place{fmt.Sprintf("topic-%d.jsonl", i*20/n), fmt.Sprintf("case-%d", i)}
	}
	yes, no := []byte("true"), []byte("false")
	r.Results = func(yield func(report.Result) bool) {
		for i := range 3 * n {
			result := report.Result{File: places[i/3].file, Line: i/3 + 1, ID: places[i/3].id, Implementation: names[i%3], Outcome: oracles.Agree, Expected: yes, Actual: yes}
			if i%100 == 0 {
				result.Outcome, result.Actual = oracles.Undeclared, no
				result.Question = fmt.Appendf(nil, `{"kind":"matcher","pattern":"*.x%d","path":"a"}`, i)
			}
			if !yield(result) {
				return
			}
		}
	}
	r.Totals = report.Tally(r.Results)
	_ = r.Conclude()
	return r
}
