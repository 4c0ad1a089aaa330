package generate

import (
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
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
		if g.chance(f.percent) {
			q.Flags |= f.flag & sometimes
		}
	}
	if q.Flags.Has(corpus.Braces) {
		g.groups = append(g.groups, "{", "{", "{")
	}
	if q.Flags.Has(corpus.Extglob) {
		g.groups = append(g.groups, "?(", "*(", "+(", "@(", "!(")
	}
	q.Pattern, g.groups = g.pattern(), nil
	if kind == corpus.MatchPathsAt || kind == corpus.MatchPathIndicesAt {
		q.BasePath = pick(g, "a", "a/b", "/a", "/a/")
	}
	return q
}

// MutatePattern returns a question of a glob kind with its pattern edited.
func (g *Generator) MutatePattern(q corpus.Question) corpus.Question {
	q.Pattern = g.mutate(q.Pattern)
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
		candidates = append(candidates, Candidate{q, q.Pattern})
	case q.Kind.Form() == corpus.FormVerdict:
		for _, q.Path = range paths {
			candidates = append(candidates, Candidate{q, q.Pattern})
		}
	default:
		for q.Paths = range slices.Chunk(below(q.BasePath, paths), 4) {
			candidates = append(candidates, Candidate{q, q.Pattern})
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
