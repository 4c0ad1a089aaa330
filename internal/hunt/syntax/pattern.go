package syntax

import (
	"strings"
	"unicode"
)

func (s *Shape) pattern(pattern string) {
	s.mark(strings.Contains(pattern, "//"), "double slash")
	s.mark(strings.Contains("/"+pattern+"/", "/./") || strings.Contains("/"+pattern+"/", "/../"), "dot component")
	tokens, stars, globstars := Lex(pattern), 0, 0
	for i, token := range tokens {
		switch token.Type {
		case Literal:
			s.characters(token.Text)
			s.mark(token.Text == ".", "dot")
			if token.Text == "[" {
				s.unclosed(tokens[i+1:])
			}
			s.mark(strings.ContainsAny(token.Text, "{}()"), "unclosed group")
		case Escape:
			s.escape(token.Text[1:], i == len(tokens)-1)
		case Slash:
			s.mark(!beside(tokens, i, Stars), "inner slash")
		case Star:
			stars++
			s.mark(true, "*")
			s.mark(i > 0 && tokens[i-1].Type != Slash, "text before *")
			s.mark(i+1 < len(tokens) && tokens[i+1].Type != Slash, "text after *")
		case Stars:
			globstars++
			s.stars(tokens, i)
		case AnyOne:
			s.mark(true, "?")
		case Class:
			s.class(token.Text)
		case Group:
			s.group(token)
		}
	}
	s.mark(stars > 1, "several *")
	s.mark(globstars > 1, "several **")
}

// unclosed also marks what would be a class if a bracket in first place closed it.
func (s *Shape) unclosed(rest []Token) {
	s.mark(true, "unclosed [")
	if len(rest) > 1 && (rest[0].Text == "!" || rest[0].Text == "^") && rest[1].Text == "]" {
		s.mark(true, "["+rest[0].Text+"...]")
		rest = rest[1:]
	}
	s.mark(len(rest) > 0 && rest[0].Text == "]", "] first in class")
}

func beside(tokens []Token, i int, kind Type) bool {
	return i > 0 && tokens[i-1].Type == kind || i+1 < len(tokens) && tokens[i+1].Type == kind
}

func (s *Shape) escape(escaped string, last bool) {
	s.mark(escaped == "", "trailing backslash")
	s.mark(escaped == " ", "escaped space")
	s.mark(escaped == "/" && !last, "escaped slash")
	s.mark(escaped == "/" && last, "escaped final slash")
	s.mark(escaped != "", "escape")
	s.mark(len(escaped) == 1 && (unicode.IsLetter(rune(escaped[0])) || unicode.IsDigit(rune(escaped[0]))), "escaped letter")
	s.characters(escaped)
}

func (s *Shape) stars(tokens []Token, i int) {
	first, last := i == 0, i == len(tokens)-1
	afterText, beforeText := !first && tokens[i-1].Type != Slash, !last && tokens[i+1].Type != Slash
	s.mark(len(tokens[i].Text) > 2, "three stars")
	s.mark(afterText, "** after text")
	s.mark(beforeText, "** before text")
	if !afterText && !beforeText && len(tokens[i].Text) == 2 {
		s.mark(first && last, "**")
		s.mark(first && !last, "leading **/")
		s.mark(!first && !last, "inner /**/")
		s.mark(!first && last, "trailing /**")
	}
}

func (s *Shape) class(text string) {
	members := text[1 : len(text)-1]
	s.mark(true, "class")
	if members[0] == '!' || members[0] == '^' {
		s.mark(true, "["+members[:1]+"...]")
		members = members[1:]
	}
	s.mark(members[0] == ']', "] first in class")
	if strings.Contains(members, "[:") {
		members = s.namedClasses(members)
	}
	s.characters(strings.Map(withoutClassSyntax, members))
	s.mark(strings.Contains(members, `\`), "escape in class")
	s.mark(strings.Contains(members, "/"), "slash in class")
	for i := range len(members) {
		if members[i] == '-' {
			atEdge := i == 0 || i == len(members)-1
			s.mark(atEdge, "- at edge of class")
			s.mark(!atEdge, "range")
			s.mark(!atEdge && members[i-1] > members[i+1], "reversed range")
		}
	}
}

// namedClasses marks those among a class's members, and returns the other members.
func (s *Shape) namedClasses(members string) string {
	s.mark(true, "named class")
	for _, name := range classFeatures() {
		s.mark(strings.Contains(members, name), name)
		members = strings.ReplaceAll(members, name, "a")
	}
	s.mark(strings.Contains(members, "[:"), "unknown class name")
	return members
}

func withoutClassSyntax(r rune) rune {
	if r == '-' || r == '\\' {
		return -1
	}
	return r
}

func (s *Shape) group(token Token) {
	s.mark(token.Text[0] == '{' && strings.Contains(token.Text, ".."), "brace range")
	s.mark(token.Text[0] == '{', "braces")
	s.mark(token.Text[0] != '{', "extglob")
	for _, alternative := range token.Alternatives() {
		var inner Shape
		inner.pattern(alternative)
		s.mark(alternative == "", "empty alternative")
		s.mark(inner.Meets(Common.Shape("braces", "extglob")), "nested group")
		*s = s.With(inner)
	}
}
