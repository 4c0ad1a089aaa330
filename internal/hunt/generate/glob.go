package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

var flagPercents = []struct {
	flag    corpus.Flags
	percent int
}{
	{corpus.Braces, 35}, {corpus.RecursiveDoubleStar, 50}, {corpus.Extglob, 25},
	{corpus.MatchHidden, 40}, {corpus.CaseInsensitive, 12}, {corpus.NoEscape, 8},
}

// Globs returns questions of a glob kind that share their pattern.
func (g *Generator) Globs(scope Scope) []Candidate {
	q := corpus.Question{Kind: scope.Kind, Flags: scope.Always}
	for _, f := range flagPercents {
		if g.Chance(f.percent) {
			q.Flags |= f.flag & scope.Sometimes
		}
	}
	if hasBase(q.Kind) {
		q.BasePath = Pick(g, "a", "a/b", "/a", "/a/")
	}
	var paths []string
	switch class, members := g.tour(); {
	case class != "":
		q.Pattern, paths = class, members
	case g.Chance(10):
		q.Pattern, paths = g.probe("a", "b", q.Flags.Has(corpus.CaseInsensitive))
	case g.Chance(1):
		var s set
		q.Pattern = g.longRule(&s)
		paths = s.paths
	default:
		q.Pattern = g.Glob(Dialect{Braces: q.Flags.Has(corpus.Braces), Extglob: q.Flags.Has(corpus.Extglob)})
		return g.Paths(q)
	}
	return WithPaths(q, paths)
}

// Paths returns questions with the given pattern and different paths.
func (g *Generator) Paths(q corpus.Question) []Candidate {
	tokens := syntax.Lex(q.Pattern)
	var paths []string
	for range g.pathsPerSet() {
		if path := g.pathFor(tokens); !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return WithPaths(q, paths)
}

// WithPaths returns the questions that put some paths to one pattern or one set of rules.
func WithPaths(q corpus.Question, paths []string) (candidates []Candidate) {
	switch {
	case q.Kind.HasPath():
		for _, q.Path = range paths {
			candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
		}
	case q.Kind.Form() == corpus.FormVerdict:
		candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
	default:
		for q.Paths = range slices.Chunk(below(q.BasePath, paths), 4) {
			candidates = append(candidates, Candidate{Question: q, Rule: q.Pattern})
		}
	}
	return candidates
}

func below(base string, paths []string) []string {
	if base != "" && !strings.HasSuffix(base, "/") {
		base += "/"
	}
	for i, path := range paths {
		paths[i] = base + path
	}
	return paths
}

func hasBase(kind corpus.Kind) bool {
	return kind == corpus.MatchPathsAt || kind == corpus.MatchPathIndicesAt
}
