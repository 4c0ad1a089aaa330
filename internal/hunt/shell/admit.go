package shell

import (
	"regexp"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

const (
	maxWords = 32 // a library may compile each for itself
	maxName  = 24
	// Both oracles try every way to cut a name up among the turns of a group such
	// as *(*|*), which takes glibc more than ten seconds for twenty letters.
	maxNameInRepetition = 6
)

// isQuick reports whether a matcher that backtracks gets through a name in a moment.
func isQuick(pattern, name string) bool {
	switch repetition(pattern) {
	case 0, 1:
		return len(name) <= maxName
	case 2:
		return len(name) <= maxNameInRepetition
	}
	return false
}

// repetition returns how deeply what may take text of any length is nested.
func repetition(pattern string) (most int) {
	depths := []int{0}
	for i := range len(pattern) {
		switch depth := depths[len(depths)-1]; {
		case pattern[i] == '(':
			if i > 0 && strings.IndexByte("*+!", pattern[i-1]) >= 0 {
				depth++
			}
			depths, most = append(depths, depth), max(most, depth)
		case pattern[i] == ')' && len(depths) > 1:
			depths = depths[:len(depths)-1]
		case pattern[i] == '*' || pattern[i] == '?':
			most = max(most, depth+1)
		}
	}
	return most
}

func admitsStrings(q *corpus.Question) bool {
	return isQuick(q.Pattern, q.Path) && !strings.Contains(q.Pattern+q.Path, "\x00")
}

var (
	escape      = regexp.MustCompile(`(?s)\\.`)
	innerChoice = regexp.MustCompile(`\{([^{}]*)\}`)
	mixedRange  = regexp.MustCompile(`[A-Z]\.\.[a-z]|[a-z]\.\.[A-Z]`)
	wildcard    = regexp.MustCompile(`[*?]|\[[^/]+\]`)
	groupStart  = regexp.MustCompile(`[?*+@!]\(`)
)

// admitsWord keeps out the questions whose answer comes from how bash is asked,
// and which a library that means to follow bash may fairly answer otherwise.
func admitsWord(q *corpus.Question) bool {
	active, extglob := unescaped(q.Pattern), q.Options.Has(corpus.OptExtglob)
	isSlow := func(name string) bool { return !isQuick(active, name) }
	switch {
	case q.CheckTree() != nil, strings.Contains(q.Pattern, "\x00"), slices.ContainsFunc(strings.Split(q.Path, "/"), isSlow):
		return false
	case !isTypable(active), strings.Contains(q.Pattern, "${"), extglob && (!closesGroups(active) || splitsOperator(active)):
		return false
	}
	all := words(active)
	return all != nil && !slices.ContainsFunc(all, func(word string) bool {
		// Bash yields a word with no wildcard unseen, even if its last slash follows a file.
		isMatched := wildcard.MatchString(word) || extglob && groupStart.MatchString(word)
		unseenSlash := !isMatched && !q.CandidateIsDir && strings.HasSuffix(word, "/")
		return unseenSlash || isRespelled(word) || extglob && !closesGroups(word)
	})
}

// isTypable is false for what a shell would take as more than a pattern: a last
// backslash, a dollar sign that may meet a brace, or a range that makes a backquote.
func isTypable(active string) bool {
	meetsBrace := strings.Contains(active, "$") && strings.Count(active, "{") > 1
	makesBackquote := strings.Contains(active, "..") && mixedRange.MatchString(active)
	return !strings.HasSuffix(active, `\`) && !meetsBrace && !makesBackquote
}

// unescaped keeps of what is escaped only what a file system gives a meaning.
func unescaped(pattern string) string {
	if !strings.Contains(pattern, `\`) {
		return pattern
	}
	return escape.ReplaceAllStringFunc(pattern, func(pair string) string {
		if pair == `\/` || pair == `\.` {
			return pair[1:]
		}
		return "_"
	})
}

// words returns roughly what braces make of a pattern, or nil if that is too much.
func words(pattern string) (all []string) {
	for pending := []string{pattern}; len(pending) > 0; pending = pending[1:] {
		word := pending[0]
		at := innerChoice.FindStringIndex(word)
		if at == nil {
			all = append(all, word)
			continue
		}
		items := strings.Split(word[at[0]+1:at[1]-1], ",")
		if len(items) == 1 {
			items = slices.Repeat([]string{"_" + items[0] + "_"}, weight(items[0]))
		}
		for _, item := range items {
			pending = append(pending, word[:at[0]]+item+word[at[1]:])
		}
		if len(all)+len(pending) > maxWords {
			return nil
		}
	}
	return all
}

var longRange = regexp.MustCompile(`\d{3}`)

// weight is how many words the text between two braces counts as. A long range has to stand alone.
func weight(text string) int {
	switch {
	case !strings.Contains(text, ".."):
		return 1
	case longRange.MatchString(text):
		return maxWords - 1
	}
	return 4
}

// isRespelled reports whether a word's expansions spell a path otherwise than
// plainly, as "./a" and "a//b" do, or lie outside.
func isRespelled(word string) bool {
	return word != "" && slices.ContainsFunc(strings.Split(strings.TrimSuffix(word, "/"), "/"), func(part string) bool {
		return part == "" || part == "." || part == ".."
	})
}

// closesGroups reports whether every extglob group is closed, without which bash's parser refuses a word.
func closesGroups(word string) bool {
	depth := 0
	for i := range len(word) {
		switch {
		case word[i] == '(' && (depth > 0 || i > 0 && strings.IndexByte("?*+@!", word[i-1]) >= 0):
			depth++
		case word[i] == ')' && depth > 0:
			depth--
		}
	}
	return depth == 0
}

// splitsOperator reports whether braces may join an operator to a parenthesis that the parser took as plain.
func splitsOperator(pattern string) bool {
	return strings.Contains(pattern, "}(") || strings.Contains(pattern, "{(") || strings.Contains(pattern, ",(")
}
