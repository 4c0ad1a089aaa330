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

// Rules returns the tactic for lists of ignore rules with one path.
func Rules() *Tactic {
	return &Tactic{
		Generate: (*generate.Generator).Ignore,
		Mutate: func(g *generate.Generator, q corpus.Question) []generate.Candidate {
			for range g.IntN(3) {
				q = g.MutateRules(q)
			}
			return g.Candidates(q, pathsPerSeed)
		},
		Enumerate: generate.EveryRule,
		Admits:    func(q *corpus.Question) bool { return q.CheckTree() == nil && rulesAreText(q) },
		Method:    shrink.Patterns(), Vocabulary: syntax.Common, Shapes: sharedShapes,
	}
}

const pathsPerSeed = 14

func rulesAreText(q *corpus.Question) bool {
	bad := func(text string) bool { return !utf8.ValidString(text) || strings.Contains(text, "\n") }
	return !slices.ContainsFunc(q.IgnoreRules, bad) && !slices.ContainsFunc(q.ExcludeRules, bad) &&
		!slices.ContainsFunc(q.NestedRules, func(n corpus.NestedRules) bool { return bad(n.Directory) || slices.ContainsFunc(n.Rules, bad) })
}

func sharedShapes(candidates []generate.Candidate) []syntax.Shape {
	rules, shapes := syntax.OfRules(&candidates[0].Question), make([]syntax.Shape, len(candidates))
	for i := range candidates {
		shapes[i] = rules.With(syntax.OfCandidate(&candidates[i].Question))
	}
	return shapes
}

// Globs returns the tactic for a pattern with flags, and one path or a list of them.
func Globs(weight int) *Tactic {
	return &Tactic{
		Generate: (*generate.Generator).Globs,
		Mutate: func(g *generate.Generator, q corpus.Question) []generate.Candidate {
			for range g.IntN(3) {
				q.Pattern = g.Mutate(q.Pattern)
			}
			return append(g.Paths(q), generate.Candidate{Question: q})
		},
		Enumerate: generate.EveryGlob,
		Admits:    admitsGlob, Method: shrink.Patterns(), Vocabulary: syntax.Common, Shapes: sharedShapes, Weight: weight,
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
