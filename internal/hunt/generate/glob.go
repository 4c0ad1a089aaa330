package generate

import (
	"iter"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

var flagPercents = []struct {
	flag    corpus.Flags
	percent int
}{{corpus.Braces, 35}, {corpus.RecursiveDoubleStar, 50}, {corpus.Extglob, 25}, {corpus.MatchHidden, 40}, {corpus.NoEscape, 8}}

// Pattern returns a question of a glob kind without its paths. It has all the
// flags of always, and some of sometimes.
func (g *Generator) Pattern(kind corpus.Kind, always, sometimes corpus.Flags) corpus.Question {
	q := corpus.Question{Kind: kind, Flags: always}
	for _, f := range flagPercents {
		if g.Chance(f.percent) {
			q.Flags |= f.flag & sometimes
		}
	}
	q.Pattern = g.Glob(Dialect{Braces: q.Flags.Has(corpus.Braces), Extglob: q.Flags.Has(corpus.Extglob)})
	if kind == corpus.MatchPathsAt || kind == corpus.MatchPathIndicesAt {
		q.BasePath = Pick(g, "a", "a/b", "/a", "/a/")
	}
	return q
}

// Paths returns up to n questions with the given pattern and different paths.
func (g *Generator) Paths(q corpus.Question, n int) []Candidate {
	tokens := syntax.Lex(q.Pattern)
	var paths []string
	for range n {
		if path := g.pathFor(tokens); !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	var candidates []Candidate
	switch {
	case q.Kind == corpus.HasWildcards:
		candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
	case q.Kind.Form() == corpus.FormVerdict:
		for _, q.Path = range paths {
			candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
		}
	default:
		for q.Paths = range slices.Chunk(below(q.BasePath, paths), 4) {
			candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
		}
	}
	return candidates
}

func below(base string, paths []string) []string {
	if base != "" && base[len(base)-1] != '/' {
		base += "/"
	}
	for i, path := range paths {
		paths[i] = base + path
	}
	return paths
}

// Scope says which questions both sides take.
type Scope struct {
	Kind corpus.Kind
	// Always are the flags that every question has, and Sometimes those that it may have.
	Always, Sometimes corpus.Flags
	// Subject is there for its gaps, and for what else limits the questions that it takes.
	Subject *oracles.Implementation
}

// Has reports whether a flag, an option or a field is not among the subject's gaps.
func (s Scope) Has(feature string) bool { return s.Subject == nil || s.Subject.Gaps[feature] == "" }

// PathFor guesses at a path that a pattern matches, or nearly does.
func (g *Generator) PathFor(pattern string) string { return g.pathFor(syntax.Lex(pattern)) }

// Enumerate yields every text of one to so many tokens, the shortest first.
func Enumerate(alphabet []string, tokens int) iter.Seq[string] {
	return func(yield func(string) bool) {
		var extend func(text string, left int) bool
		extend = func(text string, left int) bool {
			if left == 0 {
				return yield(text)
			}
			return !slices.ContainsFunc(alphabet, func(token string) bool { return !extend(text+token, left-1) })
		}
		for n := 1; n <= tokens && extend("", n); {
			n++
		}
	}
}
