package vectors

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// pathStart is what may lead up to a file's name in a path that is spelled in
// some other way than ours, such as relative to the verifier's own folder.
const pathStart = `(?:[^\s"'=:(\[]*[/\\])?`

// withoutPaths removes the vector's file names from a verifier's message, with
// their folders: a token that is only echoed there proves nothing.
func withoutPaths(message, dir string, v *vector) string {
	var spellings []string
	for _, name := range []string{v.name, v.ledger(), v.key} {
		if name != "" {
			spellings = append(spellings, pathTails(filepath.Join(dir, name))...)
		}
	}
	// A name such as NaN.json must not make its token impossible to say.
	if stem := filepath.Base(v.stem); !slices.Contains(v.expect.tokens(), stem) {
		spellings = append(spellings, stem)
	}
	spellings = append(spellings, dir, filepath.Join(dir, filepath.Dir(v.name)))
	slices.SortFunc(spellings, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, spelling := range spellings {
		message = regexp.MustCompile(pathStart+wholeWord(spelling)).ReplaceAllString(message, " ")
	}
	return message
}

// pathTails returns "/a/b", "a/b" and "b" for "/a/b", and the same for the
// path with its symbolic links resolved.
func pathTails(path string) []string {
	paths := []string{path}
	if resolved, err := filepath.EvalSymlinks(path); err == nil && resolved != path {
		paths = append(paths, resolved)
	}
	var tails []string
	for _, tail := range paths {
		for more := true; more; _, tail, more = strings.Cut(tail, string(filepath.Separator)) {
			tails = append(tails, tail)
		}
	}
	return tails
}

// namesToken reports whether a reason holds the token. As letter case is free,
// it must stand whole: "provenance" does not name NaN.
func namesToken(reason, token string) bool {
	return regexp.MustCompile("(?i)" + wholeWord(token)).MatchString(reason)
}

var (
	wordStart = regexp.MustCompile(`^\w`)
	wordEnd   = regexp.MustCompile(`\w$`)
)

// wholeWord is the pattern for s where it is not part of a longer word.
func wholeWord(s string) string {
	pattern := regexp.QuoteMeta(string([]rune(s))) // a pattern must be UTF-8, and a path need not be
	if wordStart.MatchString(s) {
		pattern = `\b` + pattern
	}
	if wordEnd.MatchString(s) {
		pattern += `\b`
	}
	return pattern
}

// statesAnything tells a reason from the punctuation and line numbers around a file's name.
func statesAnything(reason string) bool { return strings.ContainsFunc(reason, unicode.IsLetter) }
