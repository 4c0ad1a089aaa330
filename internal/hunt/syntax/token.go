// Package syntax looks at how rules and patterns are written: their tokens, and
// the features that make up a question's shape. It never decides what matches.
package syntax

import (
	"strings"
	"unicode/utf8"
)

// Type is what a token is.
type Type uint8

// The types.
const (
	Literal Type = iota
	Escape       // a backslash, with the character after it if there is one
	Slash
	Star
	Stars // two or more
	AnyOne
	Class
	Group // braces or an extglob, with all that is inside
)

// Token is a piece of a pattern. A pattern is its tokens' texts, joined.
type Token struct {
	Type Type
	Text string
}

// Lex cuts a pattern into tokens. What is opened and not closed is a Literal.
func Lex(pattern string) []Token {
	tokens := make([]Token, 0, len(pattern))
	for pattern != "" {
		kind, size := next(pattern)
		tokens, pattern = append(tokens, Token{kind, pattern[:size]}), pattern[size:]
	}
	return tokens
}

func next(s string) (Type, int) {
	if size := groupSize(s); size > 0 {
		return Group, size
	}
	switch s[0] {
	case '\\':
		_, size := utf8.DecodeRuneInString(s[1:])
		return Escape, 1 + size
	case '/':
		return Slash, 1
	case '?':
		return AnyOne, 1
	case '*':
		if run := len(s) - len(strings.TrimLeft(s, "*")); run > 1 {
			return Stars, run
		}
		return Star, 1
	case '[':
		if size := classSize(s); size > 0 {
			return Class, size
		}
	}
	_, size := utf8.DecodeRuneInString(s)
	return Literal, size
}

func classSize(s string) int {
	first := 1
	if strings.HasPrefix(s, "[!") || strings.HasPrefix(s, "[^") {
		first++
	}
	for i := first; i < len(s); i++ {
		switch {
		case s[i] == ']' && i > first:
			return i + 1
		case s[i] == '\\':
			i++
		case strings.HasPrefix(s[i:], "[:"):
			if end := strings.Index(s[i+2:], ":]"); end >= 0 {
				i += end + len("[:]")
			}
		}
	}
	return 0
}

// delimiters returns where a group's first alternative begins, or 0 if s begins
// no group, and the bytes that open, divide and close it.
func delimiters(s string) (start int, marks string) {
	switch {
	case s[0] == '{':
		return 1, "{,}"
	case len(s) > 1 && s[1] == '(' && strings.IndexByte("?*+@!", s[0]) >= 0:
		return 2, "(|)"
	}
	return 0, ""
}

// scanGroup visits the alternatives of the group that s begins with, and returns its size.
func scanGroup(s string, visit func(string)) int {
	start, marks := delimiters(s)
	for i, depth := start, 1; marks != "" && i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == marks[0]:
			depth++
		case c == marks[2] && depth > 1:
			depth--
		case c == marks[2]:
			visit(s[start:i])
			return i + 1
		case c == marks[1] && depth == 1:
			visit(s[start:i])
			start = i + 1
		}
	}
	return 0
}

func groupSize(s string) int { return scanGroup(s, func(string) {}) }

// Alternatives returns those of a Group.
func (t Token) Alternatives() []string {
	var alternatives []string
	scanGroup(t.Text, func(alternative string) { alternatives = append(alternatives, alternative) })
	return alternatives
}
