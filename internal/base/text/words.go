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

// Size spells a number of bytes exactly, in the largest unit that divides it.
func Size(bytes int64) string {
	for i, unit := range []string{"GiB", "MiB", "KiB"} {
		if scale := int64(1) << (30 - 10*i); bytes >= scale && bytes%scale == 0 {
			return fmt.Sprintf("%d %s", bytes/scale, unit)
		}
	}
	return Count(int(bytes), "byte")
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
		best = containing(word, names)
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// containing returns the shortest name of which word is a telling part.
func containing[S ~string](word string, names []S) (best S) {
	const shortestPart = 4
	for _, name := range names {
		if len(word) >= shortestPart && strings.Contains(string(name), word) && (best == "" || len(name) < len(best)) {
			best = name
		}
	}
	return best
}

// Unknown is the error for a word that is none of the names it may be.
func Unknown[S ~string](what, word string, names []S) error {
	hint := Suggest(word, names)
	if hint == "" {
		hint = "; it is one of " + Join(names)
	}
	return fmt.Errorf("unknown %s %q%s", what, Clip(word, 80), hint)
}
