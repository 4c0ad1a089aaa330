package shrink

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

func (s *stepper) simplifyTokens() {
	for p, pattern := range s.editable() {
		for before, token := range tokensOf(pattern) {
			after := pattern[len(before)+len(token.Text):]
			s.tryWithPath(p, before+after, pairing(""))
			if after == "" || token.Type == syntax.Group {
				s.tryWithPath(p, before+after, heads)
			}
			if token.Text != "a" {
				s.tryWithPath(p, before+"a"+after, pairing("a"))
			}
		}
		for simpler := range withSimplerToken(pattern) {
			s.try(func(d *draft) { *d.patterns()[p] = simpler })
		}
	}
}

// heads yields a path without each of its tails.
func heads(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := range path {
			if end > 0 && !yield(path[:end]) {
				return
			}
		}
	}
}

// tokensOf yields each token with the text before it.
func tokensOf(pattern string) iter.Seq2[string, syntax.Token] {
	return func(yield func(string, syntax.Token) bool) {
		at := 0
		for _, token := range syntax.Lex(pattern) {
			if !yield(pattern[:at], token) {
				return
			}
			at += len(token.Text)
		}
	}
}

// withSimplerToken yields a pattern without a token or a part, or with a simpler token.
func withSimplerToken(pattern string) iter.Seq[string] {
	texts := slices.Collect(withoutPart(pattern))
	for before, token := range tokensOf(pattern) {
		for _, simpler := range append(simplerTokens(token), "", "a") {
			texts = append(texts, before+simpler+pattern[len(before)+len(token.Text):])
		}
	}
	return slices.Values(texts)
}

func simplerTokens(token syntax.Token) []string {
	switch token.Type {
	case syntax.Group:
		return slices.Concat(token.Alternatives(), []string{"*", "b"}, withoutAlternative(token), simplerInside(token))
	case syntax.Class:
		return append(withoutMember(token.Text), "*", "?", "b", "[a]", "[b]", token.Text[:2]+"a]", "[a-b]", "[a-c]", "[A-B]", "[b-a]")
	case syntax.Escape:
		return []string{"*", "b", `\a`, token.Text[1:], "a" + token.Text[1:]}
	}
	return []string{"*", "b"}
}

// withoutMember returns a class without each character, each range and each named class.
func withoutMember(class string) (texts []string) {
	for i := 1; i < len(class)-1; i++ {
		texts = append(texts, class[:i]+class[i+1:])
		if class[i] == '-' && i > 1 && i+2 < len(class) {
			texts = append(texts, class[:i-1]+class[i+2:])
		} else if size := strings.Index(class[i:], ":]") + len(":]"); class[i] == '[' && size > len(":]") {
			return append(texts, class[:i]+class[i+size:], "["+class[i:i+size]+"]")
		}
	}
	return texts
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
