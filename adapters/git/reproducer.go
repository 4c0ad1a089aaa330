package git

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// steps defines the shell functions that a reproducer calls.
//
//go:embed steps.sh
var steps string

func reproduce(c *corpus.Case, _ string) oracles.Reproducer {
	if !slices.Contains(kinds, c.Kind) || c.CheckTree() != nil {
		return oracles.Reproducer{}
	}
	var s script
	if c.Tree != nil {
		s.walk(&c.Question)
	} else {
		s.ignore(&c.Question)
	}
	return oracles.Reproducer{
		Call: s.String(), Language: "sh, with the functions of steps.sh",
		Script: ". ./steps.sh\n" + s.String(), Files: map[string]string{"steps.sh": steps},
	}
}

// script is calls of the steps.
type script struct{ strings.Builder }

// step spells each argument for printf's %b, in printable ASCII between single quotes, so that it stays data.
func (s *script) step(function string, args ...string) {
	s.WriteString(function)
	for _, arg := range args {
		s.WriteString(" '")
		for _, b := range []byte(arg) {
			switch {
			case b == '\n':
				s.WriteString(`\n`)
			case b < ' ' || b > '~' || b == '\\' || b == '\'':
				fmt.Fprintf(s, `\0%03o`, b)
			default:
				s.WriteByte(b)
			}
		}
		s.WriteByte('\'')
	}
	s.WriteByte('\n')
}

func (s *script) each(function string, names []string) {
	for _, name := range names {
		s.step(function, name)
	}
}

func (s *script) pairs(function string, values map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		s.step(function, name, values[name])
	}
}

func (s *script) rules(function string, rules []string) {
	if len(rules) > 0 {
		s.step(function, strings.Join(rules, "\n")+"\n")
	}
}

func (s *script) ignore(q *corpus.Question) {
	s.step("repository", ".")
	for name, rules := range q.RuleFiles() {
		s.step("file", name, string(rules))
	}
	switch {
	case q.CandidateIsDir:
		s.step("folder", q.Path)
	case q.CandidateIsSymlink:
		s.step("link", q.Path, ".")
	default:
		s.step("file", q.Path, "")
	}
	if q.IgnoreCase {
		s.step("ignorecase", ".")
	}
	s.step("is_ignored", q.Path)
}

func (s *script) walk(q *corpus.Question) {
	t := q.Tree
	if t.Worktree {
		s.step("worktree")
	} else {
		s.step("repository", ".")
	}
	s.each("repository", t.Repositories)
	s.rules("exclude", q.ExcludeRules)
	s.rules("global_exclude", t.GlobalExcludeRules)
	s.pairs("file", t.Files)
	s.each("folder", t.Directories)
	s.pairs("link", t.Symlinks)
	s.each("track", t.Tracked)
	if q.IgnoreCase {
		s.each("ignorecase", append([]string{"."}, t.Repositories...))
	}
	s.step("kept", t.Start)
}
