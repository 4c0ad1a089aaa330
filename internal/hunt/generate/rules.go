package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// RuleFile returns the rules of one file. They may answer those of another.
func (g *Generator) RuleFile(others []string, n int) []string {
	var rules []string
	for range n {
		if earlier := slices.Concat(others, rules); len(earlier) > 0 && g.Chance(45) {
			rules = append(rules, g.reply(Pick(g, earlier...)))
		} else {
			rules = append(rules, g.decorate(asRule(g.pattern()), 12))
		}
	}
	return g.begin(rules)
}

// begin gives a file the marks that an editor may leave.
func (g *Generator) begin(rules []string) []string {
	if g.often("CR", 4) {
		for i := range rules {
			rules[i] += "\r"
		}
	}
	if len(rules) > 0 && g.often("BOM", 6) {
		rules[Pick(g, 0, 0, len(rules)-1)] = jsonfile.BOM + rules[0]
	}
	if g.often("comment", 8) {
		rules = slices.Insert(rules, g.IntN(len(rules)+1), Pick(g, "", "#", "# a", `#a\`, `a\`, " ", "!", "/", "["))
	}
	return rules
}

// reply returns a rule, mostly a negated one, about paths near an earlier rule's.
func (g *Generator) reply(earlier string) string {
	if g.Chance(15) {
		return g.echo(earlier)
	}
	return g.decorate(asRule(g.patternFor(g.PathForRule(earlier))), 70)
}

func (g *Generator) decorate(rule string, negatedPercent int) string {
	if g.often("leading slash", 30) {
		rule = "/" + rule
	}
	if g.often("trailing slash", 35) {
		rule += "/"
	}
	if g.often("odd start", 6) {
		rule = Pick(g, "#", `\#`, `\!`, "!", " ", "/", "./", `\ `, "\t") + rule
	}
	if g.Chance(negatedPercent) && !slices.Contains(g.without, "negation") {
		rule = "!" + rule
	}
	for percent := 10; g.often("odd end", percent); percent = 40 {
		rule += Pick(g, " ", " ", " ", `\ `, `\`, `\\`, "\t", "\r", " #", "\x00a", "/")
	}
	return rule
}

// ruleTokens returns the part of a rule that paths are made from.
func ruleTokens(rule string) []syntax.Token {
	return syntax.Lex(strings.TrimPrefix(strings.TrimPrefix(rule, jsonfile.BOM), "!"))
}

// PathForRule guesses at a path that a rule matches, or nearly does.
func (g *Generator) PathForRule(rule string) string { return g.pathFrom(&source{rule: rule}) }

// source is a rule with the directory that it applies in.
type source struct {
	prefix, rule string
	tokens       []syntax.Token
}

func (g *Generator) pathFrom(s *source) string {
	if s.tokens == nil {
		s.tokens = ruleTokens(s.rule)
	}
	tokens := s.tokens
	for last := len(tokens) - 1; last > 0 && strings.Trim(tokens[last].Text, " \r\t\\") == "" && len(tokens[last].Text) == 1 && g.Chance(70); last-- {
		tokens = tokens[:last]
	}
	if g.Chance(3) { // the line as it stands, its sign included
		return s.prefix + g.near(s.rule, 0)
	}
	return s.prefix + g.pathFor(tokens)
}
