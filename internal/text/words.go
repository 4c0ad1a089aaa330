package text

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Count returns "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Join lists names with commas.
func Join[S ~string](names []S) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}

// Suggest returns `; did you mean "x"?` for the name nearest to a mistyped
// word, or nothing when none is near.
func Suggest[S ~string](word string, names []S) string {
	const longestTypo = 64
	if len(word) > longestTypo {
		return ""
	}
	word = strings.ToLower(strings.TrimSpace(word))
	best, bestDistance := S(""), max(2, len(word)/3)+1
	for _, name := range names {
		if d := levenshtein.ComputeDistance(word, string(name)); d < bestDistance && d < len(name) {
			best, bestDistance = name, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// Unknown is the error for a word that is none of the names it may be.
func Unknown[S ~string](what, word string, names []S) error {
	hint := Suggest(word, names)
	if hint == "" {
		hint = "; it is one of " + Join(names)
	}
	return fmt.Errorf("unknown %s %q%s", what, Clip(word, 80), hint)
}
