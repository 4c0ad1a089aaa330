package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Dialect says which groups a pattern may have.
type Dialect struct{ Braces, Ranges, Extglob bool }

// Glob returns a pattern.
func (g *Generator) Glob(d Dialect) string {
	g.dialect = d
	defer func() { g.dialect = Dialect{} }()
	pattern := g.pattern()
	if g.Chance(20) {
		pattern = g.patternFor(g.target())
	}
	if g.often("trailing slash", 4) {
		pattern += "/"
	}
	return pattern
}

// pattern is mostly one to four segments.
func (g *Generator) pattern() string {
	segments := make([]string, Pick(g, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 1+g.IntN(6)))
	for i := range segments {
		segments[i] = g.segment()
	}
	return strings.Join(segments, "/")
}

func (g *Generator) segment() string {
	switch n := g.IntN(100); {
	case n < 25 && g.On("**"):
		return "**"
	case n < 36 && g.On("*"):
		return "*"
	case n < 62:
		return g.Name()
	case n < 64 && g.On("dot component"):
		return Pick(g, "", "", ".", "..", "***")
	}
	return g.someAtoms(Pick(g, 1, 1, 2, 2, 2, 3, 3, 5))
}

// atom is a piece of a segment. One that has a feature is in the swarms that have it.
type atom struct {
	feature string
	weight  int
	make    func(*Generator) string
}

func atoms() []atom {
	return []atom{
		{"", 7, (*Generator).Name},
		{"*", 5, func(*Generator) string { return "*" }},
		{"?", 3, func(*Generator) string { return "?" }},
		{"** after text", 2, func(g *Generator) string { return Pick(g, "**", "**", "**", "***") }},
		{"class", 5, (*Generator).class},
		{"escape", 2, (*Generator).escape},
		{"odd character", 2, (*Generator).oddText},
		{"unclosed [", 1, (*Generator).lookAlike},
	}
}

func (g *Generator) someAtoms(n int) string {
	var s strings.Builder
	for range n {
		s.WriteString(g.atom())
	}
	return s.String()
}

func (g *Generator) atom() string {
	switch grouped := g.depth < 3 && g.Chance(30-8*g.depth); {
	case grouped && g.dialect.Ranges && g.often("brace range", 40):
		return "{" + Pick(g, "1..3", "a..c", "3..1", "c..a", "01..03", "1..7..2", "a..e..2", "-1..1", "9..11", "A..C", "1..1", "1..a", "..") + "}"
	case grouped && g.dialect.Extglob && (!g.dialect.Braces || g.Chance(50)):
		return g.group(Pick(g, "?(", "*(", "+(", "@(", "!("), "|", ")")
	case grouped && g.dialect.Braces:
		return g.group("{", ",", "}")
	}
	return Pick(g, g.atoms...)(g)
}

func (g *Generator) escape() string {
	return `\` + Pick(g, "a", "b", "A", "*", "?", "[", "]", `\`, `\`, "!", "#", " ", "/", "{", ".",
		g.oddText(), Pick(g, "n", "t", "r", "d", "w", "s", "1"))
}

// lookAlike is plain text that has the look of syntax.
func (g *Generator) lookAlike() string {
	return Pick(g, "[", "[a", "[]", "[!]", "[!", "]", "[a-", "[[:alpha:]",
		"{a,b}", "{a}", "{", "a{2}", "@(a)", "+(a|b)", "(a)", "a|b", "a+", "$a", "%61")
}

func (g *Generator) class() string {
	s := "[" + Pick(g, "", "", "", "", "!", "!", "^")
	for range Pick(g, 1, 1, 1, 2, 2, 3) {
		s += g.member()
	}
	return s + "]"
}

func (g *Generator) member() string {
	switch n := g.IntN(100); {
	case n < 18 && g.On("named class"):
		return "[:" + Pick(g, append(syntax.ClassNames(), Pick(g, "word", "ascii", "ALPHA", "", "^alpha"))...) + ":]"
	case n < 30 && len(g.odd) > 0:
		return Pick(g, g.odd[0], g.odd[0], `\`+g.odd[0], g.odd[0]+"-z", "!-"+g.odd[0])
	case n < 55 && g.On("odd member"):
		return Pick(g, "]", "]", "-", "-", "c-a", "/", "+-9", ".", "*", "?", "[", "!", "^", " ", "é", "à-ü", `\]`, `\\`, `\-`, `\a`, `\d`, "a-", "--0",
			"a-c-e", "a-a", "Z-a", "A-z", "]-a", `\a-c`, `a-\c`, `a\-c`, "a&&b", "a--b", "a~~b", "a||b", "[.a.]", "[=a=]", "[:", ":alpha:", "a,b")
	}
	return Pick(g, "a", "a", "b", "ab", "a-c", "a-c", "b-y", "A-C", "A", "0-9", "a-z", "A-Z")
}

func (g *Generator) group(opener, divider, closer string) string {
	g.depth++
	defer func() { g.depth-- }()
	alternatives := make([]string, Pick(g, 1, 2, 2, 2, 3, 1+g.IntN(12)))
	for i := range alternatives {
		alternatives[i] = g.someAtoms(Pick(g, 0, 1, 1, 1, 1, 1, 1, 2))
		if g.Chance(5) {
			alternatives[i] += "/" + g.Name()
		}
	}
	return opener + strings.Join(alternatives, divider) + closer
}

// Mutate makes one small edit to a rule or a pattern.
func (g *Generator) Mutate(pattern string) string {
	characters := syntax.Characters(pattern)
	from := g.IntN(len(characters) + 1)
	to := min(len(characters), from+Pick(g, 0, 0, 1, 1, 2))
	with := Pick(g, "", "/", g.atom(), g.atom(), g.segment()+"/", strings.Join(characters[max(0, from-2):to], ""))
	return strings.Join(slices.Replace(characters, from, to, with), "")
}
