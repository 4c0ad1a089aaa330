package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// target returns a path for rules to be about.
func (g *Generator) target() string {
	parts := make([]string, Pick(g, 1, 2, 2, 3, 3, 4, 5))
	for i := range parts {
		parts[i] = g.Name()
	}
	return g.near(strings.Join(parts, "/"), 0)
}

// aimed returns everyday rules that are all about one path, spread over the files
// above it. They overrule each other, so order, rank and each index of a matcher count.
func (g *Generator) aimed(scope Scope) set {
	target := g.target()
	s := set{paths: []string{target}}
	nested := g.Chance(40) && scope.Has("nested_ignore_rules")
	excludes := g.Chance(g.excludePercent()) && scope.Has("exclude_rules")
	for at := range len(target) {
		if target[at] != '/' {
			continue
		}
		s.paths = append(s.paths, target[:at])
		if dir := target[:at]; nested && dir == asRule(dir) && g.Chance(65) {
			s.NestedRules = append(s.NestedRules, corpus.NestedRules{Directory: dir, Rules: g.rulesFor(target[at+1:], Pick(g, 0, 1, 1, 1, 2))})
		}
	}
	g.Shuffle(len(s.NestedRules), func(i, j int) { s.NestedRules[i], s.NestedRules[j] = s.NestedRules[j], s.NestedRules[i] })
	s.IgnoreRules = g.rulesFor(target, Pick(g, 1, 2, 2, 3, 3, 4, 6))
	if nested || excludes {
		s.IgnoreRules = s.IgnoreRules[:min(len(s.IgnoreRules), Pick(g, 0, 1, 1, 2))]
	}
	if excludes {
		s.ExcludeRules = g.rulesFor(target, Pick(g, 1, 2, 3))
	}
	for range g.pathsPerSet() / 3 {
		s.paths = append(s.paths, g.near(target, 100))
	}
	return s
}

func (g *Generator) rulesFor(path string, n int) (rules []string) {
	for range n {
		about := path
		for g.Chance(25) && strings.Contains(about, "/") {
			about = about[:strings.LastIndexByte(about, '/')]
		}
		if len(rules) > 0 && g.Chance(22) {
			rules = append(rules, g.echo(Pick(g, rules...)))
		} else {
			rules = append(rules, g.decorate(asRule(g.patternFor(about)), 35))
		}
	}
	return g.begin(rules)
}

// echo returns a rule again, or nearly, as a matcher may keep only one of the two.
func (g *Generator) echo(rule string) string {
	toggled, negated := strings.CutPrefix(rule, "!")
	if !negated {
		toggled = "!" + rule
	}
	return Pick(g, rule, rule, toggled, toggled, toggled+"/", strings.TrimSuffix(rule, "/"), strings.ToUpper(toggled))
}

// patternFor returns a pattern that mostly matches a path.
func (g *Generator) patternFor(path string) string {
	parts := strings.Split(path, "/")
	if g.Chance(50) {
		return Pick(g, "", "", "", "", "**/") + g.wildName(parts[len(parts)-1], 60)
	}
	for i := range parts {
		parts[i] = g.wildName(parts[i], 25)
	}
	for g.often("**", 55) {
		from := g.IntN(len(parts) + 1)
		parts = slices.Replace(parts, from, from+g.IntN(len(parts)-from+1), "**")
	}
	if len(parts) > 1 && g.Chance(6) { // no wildcard may stand for the slash
		i := g.IntN(len(parts) - 1)
		parts = slices.Replace(parts, i, i+2, parts[i]+Pick(g, "?", "*", "**", "[!c]", "[/]", "[+-9]", "[[:punct:]]", `\/`)+parts[i+1])
	}
	return strings.Join(parts, "/")
}

// wildName returns a name, perhaps in one of the forms for which matchers have a fast path.
func (g *Generator) wildName(name string, percent int) string {
	if !g.Chance(percent) {
		return quote(name)
	}
	characters := syntax.Characters(name)
	text := func(from, to int) string { return quote(strings.Join(characters[from:to], "")) }
	end := len(characters)
	i, j := g.IntN(end), g.IntN(end+1)
	switch n := g.IntN(12); {
	case n < 4 && slices.Contains(characters, "."):
		return "*" + quote(name[Pick(g, strings.Index, strings.LastIndex)(name, "."):])
	case n < 2:
		return "*"
	case n < 5:
		return "*" + text(i, end)
	case n < 7:
		return text(0, i+1) + "*"
	case n < 9:
		return text(0, i+1) + "*" + text(j, end) // the two may overlap
	case n < 10:
		return "*" + text(min(i, j), max(i+1, j)) + "*"
	}
	return text(0, i) + Pick(g, "?", "["+text(i, i+1)+"]", "[!c]", "[a-z]", g.atom()) + text(i+1, end)
}
