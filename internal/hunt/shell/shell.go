// Package shell says how the kinds bash_glob and fnmatch are hunted.
package shell

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
)

// pathsPerPattern is how many paths are drawn for one pattern.
const pathsPerPattern = 10

// language is what tells the two kinds apart.
type language struct {
	onDisk bool           // it has braces, and its paths are files
	groups corpus.Options // the option that turns extglobs on
	admits func(*corpus.Question) bool
	tokens []string // for an exhaustive hunt
	paths  []string
}

// Bash returns the tactic for bash_glob.
func Bash() *tactic.Tactic {
	return language{
		onDisk: true, groups: corpus.OptExtglob, admits: admitsWord,
		tokens: []string{"a", ".", "/", "*", "?", "[!a]", `\a`, "{a,}", "@(a|.)", "*(a)", "!(a)"},
		paths:  []string{"a", "b", ".a", "aa", "a.", "a/a", "a/.a", "b/a/a"},
	}.tactic()
}

// Fnmatch returns the tactic for fnmatch.
func Fnmatch() *tactic.Tactic {
	return language{
		groups: corpus.OptExtmatch, admits: admitsStrings,
		tokens: []string{"a", ".", "/", "*", "?", "[!a]", `\`, "@(a|.)", "*(a)", "!(a)"},
		paths:  []string{"", "a", "b", ".a", "aa", "a/", "a/a", "a/.a"},
	}.tactic()
}

func (l language) tactic() *tactic.Tactic {
	method := shrink.Patterns()
	method.Shape = shape
	return &tactic.Tactic{
		Generate: l.generate, Mutate: l.mutate, Enumerate: l.enumerate, Admits: l.admits, Method: method, Vocabulary: vocabulary,
	}
}

func (l language) generate(g *generate.Generator, scope generate.Scope) []generate.Candidate {
	q := corpus.Question{Kind: scope.Kind, Options: options(scope, func(name string) bool { return g.On(name) && g.Chance(80) })}
	q.Locale = corpus.Locale(scope.Has("locale") && g.On("non-ASCII") && g.Chance(70))
	// Now and then groups are written where they are only text.
	w := writer{Generator: g, braces: l.onDisk, groups: q.Options.Has(l.groups) || g.Chance(5)}
	p := w.pattern()
	q.Pattern = p.text
	return l.candidates(g, q, func() string { return w.spoil(p.sample()) })
}

// options returns those of the kind that the subject has and that are wanted.
func options(scope generate.Scope, wanted func(name string) bool) (set corpus.Options) {
	for _, name := range scope.Kind.Options().Names() {
		if option, err := scope.Kind.ParseOption(name); err == nil && scope.Has(name) && wanted(name) {
			set |= option
		}
	}
	return set
}

func (l language) mutate(g *generate.Generator, q corpus.Question) []generate.Candidate {
	for range g.IntN(3) {
		q.Pattern = g.Mutate(q.Pattern)
	}
	w := writer{Generator: g}
	return l.candidates(g, q, func() string { return generate.Pick(g, w.spoil(q.Path), g.PathFor(q.Pattern)) })
}

func (l language) candidates(g *generate.Generator, q corpus.Question, draw func() string) (all []generate.Candidate) {
	for range pathsPerPattern {
		if q.Path = draw(); l.onDisk {
			q.CandidateIsDir = g.Chance(20) || strings.HasSuffix(q.Path, "/") && g.Chance(70)
			q.Path = strings.Join(strings.FieldsFunc(q.Path, func(r rune) bool { return r == '/' }), "/")
		}
		if !slices.ContainsFunc(all, func(c generate.Candidate) bool {
			return c.Path == q.Path && c.CandidateIsDir == q.CandidateIsDir
		}) {
			all = append(all, generate.Candidate{Question: q, Rule: q.Pattern})
		}
	}
	return all
}

// enumerate asks each pattern with groups alone, and with every option.
func (l language) enumerate(scope generate.Scope, tokens int) iter.Seq[[]generate.Candidate] {
	every := options(scope, func(string) bool { return true })
	return func(yield func([]generate.Candidate) bool) {
		for pattern := range generate.Enumerate(l.tokens, tokens) {
			var all []generate.Candidate
			for _, set := range slices.Compact([]corpus.Options{every & l.groups, every}) {
				for i, path := range l.paths {
					q := corpus.Question{Kind: scope.Kind, Pattern: pattern, Path: path, Options: set, CandidateIsDir: l.onDisk && i%2 == 0}
					all = append(all, generate.Candidate{Question: q, Rule: pattern})
				}
			}
			if !yield(all) {
				return
			}
		}
	}
}
