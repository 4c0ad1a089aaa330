package shell

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

var vocabulary = syntax.Common.Extend(
	slices.Concat((corpus.BashGlob.Options()|corpus.Fnmatch.Options()).Names(), []string{"locale", "punctuation"}),
	[]string{"!(...)", "brace range", "braces without a comma", "slash in group", "collating element", "empty path", "dot name under a group"},
)

func shape(q *corpus.Question) syntax.Shape {
	s := syntax.Of(q).With(vocabulary.Shape(q.Options.Names()...))
	vocabulary.Mark(&s, q.Locale != corpus.LocaleC, "locale")
	vocabulary.Mark(&s, q.Path == "", "empty path")
	vocabulary.Mark(&s, strings.HasSuffix(q.Pattern, "/"), "trailing slash")
	vocabulary.Mark(&s, strings.ContainsAny(q.Pattern, "\"#$%&';<>`~ "), "punctuation")
	vocabulary.Mark(&s, strings.Contains(q.Pattern, "[[=") || strings.Contains(q.Pattern, "[[."), "collating element")
	vocabulary.Mark(&s, s.Contains(dotAndGroup), "dot name under a group")
	markGroups(&s, q.Pattern)
	return s
}

var dotAndGroup = vocabulary.Shape("dot name", "extglob")

func markGroups(s *syntax.Shape, pattern string) {
	if !strings.ContainsAny(pattern, "{(") {
		return
	}
	for _, token := range syntax.Lex(pattern) {
		if token.Type != syntax.Group {
			continue
		}
		alternatives, isBraces := token.Alternatives(), token.Text[0] == '{'
		if isBraces && len(alternatives) == 1 {
			isRange := strings.Contains(token.Text, "..")
			vocabulary.Mark(s, isRange, "brace range")
			vocabulary.Mark(s, !isRange, "braces without a comma")
		}
		vocabulary.Mark(s, token.Text[0] == '!', "!(...)")
		vocabulary.Mark(s, !isBraces && strings.Contains(token.Text, "/"), "slash in group")
		for _, alternative := range alternatives {
			markGroups(s, alternative)
		}
	}
}
