package generate

import (
	"cmp"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// probes are the places where a character can stand in a rule, each with the paths
// that show whether it was dropped, cut at, or read as syntax. C is the character, R
// one that may be taken for it, and X and Y are names.
var probes = [][]string{
	{"XC", "XC", "X", "XR", "XX"},
	{"XC", "XC", "X", "XC/Y"},
	{"CX", "CX", "X", "RX"},
	{"XCY", "XCY", "X", "Y", "XY", "XRY", "X/Y"},
	{"XCY*", "XCY", "X", "XY", "XRY"},
	{`X\CY`, "XCY", "XRY", `X\CY`, "XY"},
	{`X\C`, "XC", "X", `X\`},
	{`\CX`, "CX", `\CX`, "X"},
	{"X[C]", "XC", "XR", "X[C]"},
	{"X[!C]", "XC", "XY", "XR"},
	{"X[C-C]", "XC", "XR"},
	{"/X[!C]Y", "XCY", "X/Y"},
	{"/X?Y", "XCY", "X/Y"},
	{"*XC", "YXC", "YXR", "YX"},
	{"*.XC", "Y.XC", "Y.XR", "Y.X"},
	{"X[YC]", "XC", "XY"},
	{"X?Y", "XCY", "XCCY"},
	{"X*Y", "XCY", "XYC", "CXY"},
	{"X/*", "X/C", "X/CY", "XCY"},
	{"X/**/Y", "X/C/Y", "X/YC/Y"},
	{"X", "XC", "CX", "C/X", "YCX", "XCY", "X/C"},
	{"XC/", "XC/Y", "X/Y"},
	{"X/C", "X/C", "X/R", "X/Y"},
	{"XC ", "XC", "X", "XC "},
	{"X CY", "X CY", "X"},
	{"#XCY", "Y", "#XCY"},
}

// probed returns rules that each put one odd character in one place. No two share
// a name, so many are tried at the price of one file.
func (g *Generator) probed() (s set) {
	s.IgnoreCase, s.complete = g.Chance(30), true
	for _, names := range [][2]string{{"a", "b"}, {"c", "d"}, {"e", "f"}, {"g", "h"}, {"m", "n"}, {"p", "q"}} {
		rule, paths := g.probe(names[0], names[1], s.IgnoreCase)
		s.IgnoreRules = append(s.IgnoreRules, asRule(rule))
		s.add(asRule(rule), paths...)
	}
	return s
}

func (g *Generator) probe(x, y string, folded bool) (pattern string, paths []string) {
	c := g.oddCharacter()
	if folded && g.Chance(60) {
		c = Pick(g, cased...)
	}
	parts := map[rune]string{'X': x, 'Y': y, 'C': c, 'R': Pick(g, relatives(c)...)}
	fill := func(form string) (text string) {
		for _, r := range form {
			text += cmp.Or(parts[r], string(r))
		}
		return text
	}
	probe := Pick(g, probes...)
	for _, path := range probe[1:] {
		paths = append(paths, asPath(fill(path)))
	}
	return fill(probe[0]), paths
}

// tour returns a named class with every character, once in every second stream.
// Chance would be long in finding the one member that a table lacks.
func (g *Generator) tour() (class string, members []string) {
	if g.toured || g.stream%2 == 0 || g.stream < 5 { // the first streams are short
		return "", nil
	}
	g.toured = true
	names := syntax.ClassNames()
	members = append(syntax.Characters("afgzAFGZ0189.\xe9"), g.allOdd[1:]...) // all but NUL
	return "[[:" + names[g.stream/2%uint64(len(names))] + ":]]", members
}
