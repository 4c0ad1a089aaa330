package shrink

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// pairLimit is the longest path for which each edit of a pattern is also tried
// with each edit of the path. The two often have to change together.
const pairLimit = 12

// tryWithPath offers a new text for a pattern, alone and with each new first path.
func (s *stepper) tryWithPath(p int, pattern string, paths func(string) iter.Seq[string]) {
	s.try(func(d *draft) { *d.patterns()[p] = pattern })
	if all := s.paths(); len(all) > 0 && !s.stopped {
		for path := range paths(*all[0]) {
			s.try(func(d *draft) { *d.patterns()[p], *d.paths()[0] = pattern, path })
		}
	}
}

func (s *stepper) dropSegments() {
	for p, pattern := range s.patterns() {
		body := *pattern
		if s.Kind.HasRules() {
			body = strings.TrimPrefix(body, "!")
		}
		sign := (*pattern)[:len(*pattern)-len(body)]
		for shorter := range withoutPart(body) {
			s.tryWithPath(p, sign+shorter, withoutPart)
		}
		for plainer := range withPlainPart(body) {
			s.tryWithPath(p, sign+plainer, withPlainPart)
		}
	}
	for p, path := range s.paths() {
		for plainer := range withPlainPart(*path) {
			s.try(func(d *draft) { *d.paths()[p] = plainer })
		}
	}
}

// withPlainPart yields a path or pattern with each of its parts made a plain name.
func withPlainPart(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := strings.Split(text, "/")
		for i, part := range parts {
			for _, name := range []string{"a", "b"} {
				if part != "" && part != name && !yield(strings.Join(slices.Concat(parts[:i], []string{name}, parts[i+1:]), "/")) {
					return
				}
			}
		}
	}
}

// rename changes one name or character of the paths wherever it stands, in rules too.
func (s *stepper) rename() {
	var words []string
	for _, path := range s.paths() {
		for part := range strings.SplitSeq(*path, "/") {
			words = append(append(words, part, part+"/"), characters(part)...)
		}
	}
	for i, word := range words {
		for _, simpler := range []string{"", "a", "b"} {
			if word == "" || slices.Contains(words[:i], word) {
				break
			}
			s.try(func(d *draft) {
				for _, text := range append(d.patterns(), d.paths()...) {
					*text = strings.ReplaceAll(*text, word, simpler)
				}
			})
		}
	}
	s.try(func(d *draft) {
		d.IgnoreCase = false
		for _, text := range append(d.patterns(), d.paths()...) {
			*text = strings.ToLower(*text)
		}
	})
}

func characters(text string) []string {
	var all []string
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		all, text = append(all, text[:size]), text[size:]
	}
	return all
}

// replacing returns the texts that have one character replaced.
func replacing(with string) func(string) iter.Seq[string] {
	return func(text string) iter.Seq[string] {
		return func(yield func(string) bool) {
			at := 0
			for _, character := range characters(text) {
				if character != with && !yield(text[:at]+with+text[at+len(character):]) {
					return
				}
				at += len(character)
			}
		}
	}
}

// pairing is replacing, for paths within pairLimit.
func pairing(with string) func(string) iter.Seq[string] {
	return func(path string) iter.Seq[string] {
		if len(path) > pairLimit {
			path = ""
		}
		return replacing(with)(path)
	}
}

func (s *stepper) simplifyTokens() {
	for p, pattern := range s.patterns() {
		at := 0
		for _, token := range syntax.Lex(*pattern) {
			before, after := (*pattern)[:at], (*pattern)[at+len(token.Text):]
			at += len(token.Text)
			s.tryWithPath(p, before+after, pairing(""))
			if token.Text != "a" {
				s.tryWithPath(p, before+"a"+after, pairing("a"))
			}
			for _, simpler := range simplerTokens(token) {
				s.try(func(d *draft) { *d.patterns()[p] = before + simpler + after })
			}
		}
	}
}

func simplerTokens(token syntax.Token) []string {
	switch token.Type {
	case syntax.Group:
		return slices.Concat(token.Alternatives(), []string{"*", "b"}, withoutAlternative(token), simplerInside(token))
	case syntax.Class:
		return []string{"*", "?", "b", "[a]", "[b]", token.Text[:2] + "a]"}
	case syntax.Escape:
		return []string{"*", "b", `\a`}
	}
	return []string{"*", "b"}
}

func withoutAlternative(group syntax.Token) (texts []string) {
	opening, divider, closing := "{", ",", "}"
	if group.Text[0] != '{' {
		opening, divider, closing = group.Text[:2], "|", ")"
	}
	all := group.Alternatives()
	for i := 0; i < len(all) && len(all) > 1; i++ {
		texts = append(texts, opening+strings.Join(slices.Concat(all[:i], all[i+1:]), divider)+closing)
	}
	return texts
}

// simplerInside returns a group with each class or group in it simplified.
// Editing characters cannot do that, as their brackets must go in pairs.
func simplerInside(group syntax.Token) (texts []string) {
	at := 1 // without its first byte the group is none, and comes apart
	for _, token := range syntax.Lex(group.Text[at:]) {
		before, after := group.Text[:at], group.Text[at+len(token.Text):]
		at += len(token.Text)
		if token.Type == syntax.Group || token.Type == syntax.Class {
			for _, simpler := range append(simplerTokens(token), "a") {
				texts = append(texts, before+simpler+after)
			}
		}
	}
	return texts
}

// editCharacters is the finest step, and also reaches into classes and groups.
func (s *stepper) editCharacters() {
	for _, with := range []string{"", "a", "b"} {
		for p, path := range s.paths() {
			for edited := range replacing(with)(*path) {
				s.try(func(d *draft) { *d.paths()[p] = edited })
			}
		}
		for p, pattern := range s.patterns() {
			for edited := range replacing(with)(*pattern) {
				s.try(func(d *draft) { *d.patterns()[p] = edited })
			}
		}
	}
}

// Simpler yields the texts that are one edit away from a rule, a pattern or a
// path, the coarse edits first. Not all of them are smaller.
func Simpler(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for step := range steps(&corpus.Question{Kind: corpus.Matcher, Pattern: text}) {
			if step.Question.Pattern != text && !yield(step.Question.Pattern) {
				return
			}
		}
	}
}
