package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Rules returns an Ignore question without its candidate.
func (g *Generator) Rules() corpus.Question {
	q := corpus.Question{Kind: corpus.Ignore, IgnoreCase: g.Chance(6)}
	q.IgnoreRules = g.RuleFile(nil, Pick(g, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5))
	for g.Chance(16) {
		if dir := g.directory(&q); !slices.ContainsFunc(q.NestedRules, func(n corpus.NestedRules) bool { return n.Directory == dir }) {
			q.NestedRules = append(q.NestedRules, corpus.NestedRules{Directory: dir, Rules: g.RuleFile(q.IgnoreRules, Pick(g, 1, 1, 2))})
		}
	}
	if g.Chance(3) { // rare, as each such set costs Git a process
		q.ExcludeRules = g.RuleFile(q.IgnoreRules, Pick(g, 1, 1, 2))
	}
	return q
}

func (g *Generator) directory(q *corpus.Question) string {
	switch n := g.IntN(10); {
	case n < 2:
		return strings.ToValidUTF8(g.pathFor(ruleTokens(Pick(g, q.IgnoreRules...))), "")
	case n < 4:
		return Pick(g, names...) + "/" + Pick(g, names...)
	}
	return Pick(g, names...)
}

// RuleFile returns the rules of one file. They may answer those of another.
func (g *Generator) RuleFile(others []string, n int) []string {
	var rules []string
	for range n {
		if earlier := slices.Concat(others, rules); len(earlier) > 0 && g.Chance(45) {
			rules = append(rules, g.reply(Pick(g, earlier...)))
		} else {
			rules = append(rules, g.decorate(g.pattern(), 12))
		}
	}
	if g.Chance(1) {
		rules[0] = jsonfile.BOM + rules[0]
	}
	return rules
}

// reply returns a rule, mostly a negated one, about paths near an earlier rule's.
func (g *Generator) reply(earlier string) string {
	path := strings.ToValidUTF8(strings.ReplaceAll(g.pathFor(ruleTokens(earlier)), "\n", ""), "")
	parts := strings.Split(path, "/")
	if g.Chance(40) {
		parts[g.IntN(len(parts))] = g.segment()
	}
	if g.Chance(30) {
		parts = parts[len(parts)-1:]
	}
	return g.decorate(strings.Join(parts, "/"), 70)
}

func (g *Generator) decorate(rule string, negatedPercent int) string {
	if g.Chance(1) {
		rule = ""
	}
	if g.Chance(16) {
		rule = "/" + rule
	}
	if g.Chance(18) {
		rule += "/"
	}
	if g.Chance(negatedPercent) {
		rule = "!" + rule
	}
	if g.Chance(3) {
		rule = Pick(g, "#", `\#`, `\!`, "!", " ") + rule
	}
	for g.Chance(5) {
		rule += Pick(g, " ", " ", `\ `, `\`, `\\`, "\t", "\r", " #", "\x00a")
	}
	return rule
}

// ruleTokens returns the part of a rule that paths are made from.
func ruleTokens(rule string) []syntax.Token {
	return syntax.Lex(strings.TrimPrefix(strings.TrimPrefix(rule, jsonfile.BOM), "!"))
}

// MutateRules returns an Ignore question with one rule edited, added or moved.
func (g *Generator) MutateRules(q corpus.Question) corpus.Question {
	rules := append(slices.Clone(q.IgnoreRules), "")
	i, last := g.IntN(len(rules)), len(rules)-1
	switch g.IntN(4) {
	case 0:
		rules[last] = g.reply(rules[i])
	case 1:
		rules[i], rules[last] = rules[last], rules[i]
	default:
		rules[i] = g.Mutate(rules[i])
	}
	q.IgnoreRules = slices.DeleteFunc(rules, func(rule string) bool { return rule == "" })
	return q
}

// Candidate is a question, with the rule that its path was made from.
type Candidate struct {
	corpus.Question
	Rule string
	// Alone has it asked and shrunk by the plain comparison, where its kind has a faster one.
	Alone bool
}

// source is a rule with the directory that it applies in.
type source struct {
	prefix, rule string
	tokens       []syntax.Token
}

func sources(q *corpus.Question) []source {
	var all []source
	add := func(prefix string, rules []string) {
		for _, rule := range rules {
			// In a real file, most comments and blank lines are just that.
			if len(rules) < 8 || strings.TrimSpace(rule) != "" && !strings.HasPrefix(rule, "# ") {
				all = append(all, source{prefix: prefix, rule: rule})
			}
		}
	}
	add("", q.IgnoreRules)
	add("", q.ExcludeRules)
	for _, nested := range q.NestedRules {
		add(nested.Directory+"/", nested.Rules)
	}
	if len(all) == 0 {
		return []source{{}}
	}
	return all
}

// Candidates returns up to n questions with the given rules and different paths.
// All are of one type, which lets them share a tree.
func (g *Generator) Candidates(rules corpus.Question, n int) []Candidate {
	kind := g.IntN(100)
	rules.CandidateIsDir, rules.CandidateIsSymlink = kind < 25, kind >= 96
	from, candidates := sources(&rules), make([]Candidate, 0, n)
	for range n {
		path, rule := g.pathFrom(from)
		if g.Chance(15) {
			below, _ := g.pathFrom(from)
			path += "/" + below
		}
		if g.Chance(15) {
			path = Pick(g, from...).prefix + path
		}
		if !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Path == path }) {
			rules.Path = path
			candidates = append(candidates, Candidate{Question: rules, Rule: rule})
		}
	}
	return candidates
}

func (g *Generator) pathFrom(sources []source) (path, rule string) {
	s := &sources[g.IntN(len(sources))]
	if s.tokens == nil {
		s.tokens = ruleTokens(s.rule)
	}
	tokens := s.tokens
	for last := len(tokens) - 1; last > 0 && (tokens[last].Text == " " || tokens[last].Text == "\r") && g.Chance(70); last-- {
		tokens = tokens[:last]
	}
	return s.prefix + strings.ReplaceAll(g.pathFor(tokens), "\x00", ""), s.rule
}

// PathForRule guesses at a path that a rule matches, or nearly does.
func (g *Generator) PathForRule(rule string) string {
	path, _ := g.pathFrom([]source{{rule: rule}})
	return path
}
