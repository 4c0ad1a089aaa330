package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// Of returns a question's shape.
func Of(q *corpus.Question) Shape { return OfRules(q).With(OfCandidate(q)) }

// OfRules returns the part of the shape that does not depend on the candidate.
func OfRules(q *corpus.Question) Shape {
	var s Shape
	if !q.Kind.HasRules() {
		s.pattern(q.Pattern)
		for _, name := range (q.Flags &^ corpus.CaseInsensitive &^ corpus.NoCheck).Names() {
			s.mark(true, "flag "+name)
		}
	}
	rules := Rules(q)
	for _, rule := range rules {
		s.rule(rule)
	}
	s.mark(len(rules) > 1, "several rules")
	s.mark(len(q.NestedRules) > 0, "nested file")
	s.mark(len(q.ExcludeRules) > 0, "exclude file")
	s.mark(q.IgnoreCase || q.Flags.Has(corpus.CaseInsensitive) || q.Options.Has(corpus.OptNocaseglob|corpus.OptCasefold), "case folding")
	return s
}

// Rules returns all the rules of an Ignore question, the weakest first.
func Rules(q *corpus.Question) []string {
	rules := slices.Concat(q.ExcludeRules, q.IgnoreRules)
	for _, nested := range q.NestedRules {
		rules = append(rules, nested.Rules...)
	}
	return rules
}

// OfCandidate returns the rest of the shape.
func OfCandidate(q *corpus.Question) Shape {
	var s Shape
	s.path(q.Path)
	for _, path := range q.Paths {
		s.path(path)
	}
	s.mark(q.Kind.Form() != corpus.FormVerdict, "list")
	s.mark(q.BasePath != "", "base path")
	s.mark(q.CandidateIsDir, "directory")
	s.mark(q.CandidateIsSymlink, "symlink")
	return s
}

// OfRule returns the shape of one line of a rule file.
func OfRule(rule string) (s Shape) {
	s.rule(rule)
	return s
}

// OfPath returns the shape of one path.
func OfPath(path string) (s Shape) {
	s.path(path)
	return s
}

func (s *Shape) path(path string) {
	s.mark(strings.HasPrefix(path, ".") || strings.Contains(path, "/."), "dot name")
	s.characters(path)
}

func (s *Shape) characters(text string) {
	for i, r := range text {
		s.mark(r == '\r', "CR")
		s.mark(r < ' ' && r != '\r', "tab or control")
		if r >= utf8.RuneSelf {
			_, size := utf8.DecodeRuneInString(text[i:])
			s.mark(size == 1, "invalid UTF-8")
			s.mark(size > 1, "non-ASCII")
		}
	}
}

// cut takes a part of a rule off, and marks it.
func (s *Shape) cut(rule string, cut func(s, affix string) (string, bool), affix, name string) string {
	rest, found := cut(rule, affix)
	s.mark(found, name)
	return rest
}

func (s *Shape) rule(rule string) {
	rule = s.cut(rule, strings.CutPrefix, jsonfile.BOM, "BOM")
	s.mark(strings.HasPrefix(rule, "#"), "comment")
	s.mark(strings.HasPrefix(rule, " "), "leading space")
	rule = s.cut(rule, strings.CutSuffix, "\r", "CR")
	for strings.HasSuffix(rule, " ") && !strings.HasSuffix(rule, `\ `) {
		rule = s.cut(rule, strings.CutSuffix, " ", "trailing space")
	}
	rule = s.cut(rule, strings.CutPrefix, "!", "negation")
	s.mark(strings.Contains(rule, "//"), "double slash")
	if !strings.HasSuffix(rule, `\/`) {
		rule = s.cut(rule, strings.CutSuffix, "/", "trailing slash")
	}
	rule = s.cut(rule, strings.CutPrefix, "/", "leading slash")
	s.mark(rule == "", "rule without pattern")
	s.pattern(rule)
}

func (s *Shape) pattern(pattern string) {
	s.characters(pattern)
	s.mark(strings.Contains(pattern, "//"), "double slash")
	s.mark(strings.Contains("/"+pattern+"/", "/./") || strings.Contains("/"+pattern+"/", "/../"), "dot component")
	tokens, globstars := Lex(pattern), 0
	for i, token := range tokens {
		switch token.Type {
		case Literal:
			s.mark(token.Text == "[", "unclosed [")
			s.mark(strings.ContainsAny(token.Text, "{}()"), "unclosed group")
		case Escape:
			s.escape(token.Text[1:])
		case Slash:
			s.mark(!beside(tokens, i, Stars), "inner slash")
		case Star:
			s.mark(true, "*")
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
	s.mark(globstars > 1, "several **")
}

func beside(tokens []Token, i int, kind Type) bool {
	return i > 0 && tokens[i-1].Type == kind || i+1 < len(tokens) && tokens[i+1].Type == kind
}

func (s *Shape) escape(escaped string) {
	s.mark(escaped == "", "trailing backslash")
	s.mark(escaped == " ", "escaped space")
	s.mark(escaped == "/", "escaped slash")
	s.mark(escaped != "" && escaped != " " && escaped != "/", "escape")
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
	s.mark(strings.Contains(members, "[:"), "named class")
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

func (s *Shape) group(token Token) {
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
