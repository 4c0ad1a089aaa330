package generate

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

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

// pathsFor returns the short paths that every pattern gets, and those made from this one.
func pathsFor(pattern string) []string {
	paths := append(syntax.Instances(pattern), "a", "b", "ab", "A", ".a", "a/a", "a/b", "b/a", "a/b/a")
	slices.Sort(paths)
	return slices.Compact(paths)
}

// EveryRule yields the questions for each rule of up to so many tokens, about files and about directories.
func EveryRule(_ Scope, tokens int) iter.Seq[[]Candidate] {
	alphabet := []string{"a", "b", "/", "*", "**", "?", "[a]", "[!a]", "!", `\`, " ", "#", "."}
	return func(yield func([]Candidate) bool) {
		for rule := range Enumerate(alphabet, tokens) {
			q := corpus.Question{Kind: corpus.Ignore, Pattern: rule, IgnoreRules: []string{rule}}
			pattern, negated := strings.CutPrefix(rule, "!")
			if negated { // it shows only where something was ignored
				q.IgnoreRules = []string{"*", "!*/", rule}
			}
			paths := pathsFor(pattern)
			for _, q.CandidateIsDir = range []bool{false, true} {
				if !yield(WithPaths(q, paths)) {
					return
				}
			}
		}
	}
}

// EveryGlob yields the questions for each pattern of up to so many tokens, without
// the optional flags and with those that add syntax.
func EveryGlob(scope Scope, tokens int) iter.Seq[[]Candidate] {
	alphabet := []string{"a", "b", "/", "*", "**", "?", "[a]", "[!a]", `\`, ".", "{a,b}", "{,a}", "@(a|b)", "*(a)", "!(a)"}
	rich := scope.Always | scope.Sometimes&(corpus.Braces|corpus.RecursiveDoubleStar|corpus.Extglob|corpus.MatchHidden)
	return func(yield func([]Candidate) bool) {
		for pattern := range Enumerate(alphabet, tokens) {
			for _, flags := range slices.Compact([]corpus.Flags{scope.Always, rich}) {
				q := corpus.Question{Kind: scope.Kind, Pattern: pattern, Flags: flags}
				if hasBase(q.Kind) {
					q.BasePath = "a"
				}
				if !yield(WithPaths(q, pathsFor(pattern))) {
					return
				}
			}
		}
	}
}
