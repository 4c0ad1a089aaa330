package tactic

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// pathsPerSet is how many paths are drawn for one set of rules or one pattern.
const pathsPerSet = 16

// Rules returns the tactic for lists of ignore rules with one path.
func Rules() *Tactic {
	return &Tactic{
		Generate: func(g *generate.Generator, _ generate.Scope) []generate.Candidate {
			return g.Candidates(g.Rules(), pathsPerSet)
		},
		Mutate: func(g *generate.Generator, q corpus.Question) []generate.Candidate {
			for range g.IntN(3) {
				q = g.MutateRules(q)
			}
			return append(g.Candidates(q, pathsPerSet), generate.Candidate{Question: q})
		},
		Admits: func(q *corpus.Question) bool { return q.CheckTree() == nil && rulesAreText(q) },
		Method: shrink.Patterns(), Vocabulary: syntax.Common,
	}
}

// rulesAreText also keeps out what validate warns of.
func rulesAreText(q *corpus.Question) bool {
	bad := func(text string) bool { return !utf8.ValidString(text) || strings.Contains(text, `\x`) }
	return !slices.ContainsFunc(syntax.Rules(q), bad) &&
		!slices.ContainsFunc(q.NestedRules, func(nested corpus.NestedRules) bool { return bad(nested.Directory) })
}

// Globs returns the tactic for a pattern with flags, and one path or a list of them.
func Globs(weight int) *Tactic {
	return &Tactic{
		Generate: func(g *generate.Generator, s generate.Scope) []generate.Candidate {
			return g.Paths(g.Pattern(s.Kind, s.Always, s.Sometimes), pathsPerSet)
		},
		Mutate: func(g *generate.Generator, q corpus.Question) []generate.Candidate {
			for range g.IntN(3) {
				q.Pattern = g.Mutate(q.Pattern)
			}
			return append(g.Paths(q, pathsPerSet), generate.Candidate{Question: q})
		},
		Admits: admitsGlob, Method: shrink.Patterns(), Vocabulary: syntax.Common, Weight: weight,
	}
}

func admitsGlob(q *corpus.Question) bool {
	return q.Pattern != "" && !q.Flags.Has(corpus.NoCheck) && (!q.Kind.HasPath() || isPlainPath(q.Path)) &&
		!slices.ContainsFunc(q.Paths, func(path string) bool {
			return !isPlainPath(strings.TrimPrefix(path, "/")) || !strings.HasPrefix(path, q.BasePath)
		})
}

func isPlainPath(path string) bool {
	return !slices.ContainsFunc(strings.Split(path, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
}
