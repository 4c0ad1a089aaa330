// Package generate makes questions from a seed: from a grammar of rules and
// patterns, and by mutating given ones. It knows the syntax, and nothing of any
// implementation's faults.
package generate

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Generator is a seeded source of questions. It is not for concurrent use.
type Generator struct {
	*rand.Rand
	swarm   uint64
	without []string
	groups  []string // the openers of the groups that patterns may have
}

// New returns the generator for one stream of a seed.
func New(seed, stream uint64) *Generator {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(seed>>(8*i)), byte(stream>>(8*i))
	}
	return &Generator{Rand: rand.New(rand.NewChaCha8(key))}
}

// Without keeps the named features off in every swarm.
func (g *Generator) Without(features []string) { g.without = features }

// Swarm draws anew which features are On.
func (g *Generator) Swarm() { g.swarm = g.Uint64() }

// On reports whether the present swarm has a feature, as about half of all swarms
// do. Leaving some features out lets the others meet, and grow large.
func (g *Generator) On(feature string) bool {
	h := g.swarm
	for i := range len(feature) {
		h = (h ^ uint64(feature[i])) * 0x9E3779B97F4A7C15
		h ^= h >> 29
	}
	return h>>63 == 0 && !slices.Contains(g.without, feature)
}

// Name returns a name for a file or a folder. The same few come up again and again.
func (g *Generator) Name() string { return Pick(g, names...) }

// Dialect says which groups a pattern may have.
type Dialect struct{ Braces, Ranges, Extglob bool }

// Glob returns a pattern.
func (g *Generator) Glob(d Dialect) string {
	if d.Braces {
		g.groups = append(g.groups, "{", "{", "{")
	}
	if d.Extglob {
		g.groups = append(g.groups, "?(", "*(", "+(", "@(", "!(")
	}
	defer func() { g.groups = nil }()
	return g.pattern()
}

// Chance is true so many times in a hundred.
func (g *Generator) Chance(percent int) bool { return g.IntN(100) < percent }

// Pick returns one of the given values.
func Pick[T any](g *Generator, from ...T) T { return from[g.IntN(len(from))] }

// Few names, so that rules and paths keep meeting each other.
var (
	names     = []string{"a", "a", "a", "a", "b", "b", "b", "c", "ab", "a.b", ".a", "A", "B"}
	oddText   = []string{" ", "\t", "\r", "\v", "!", "#", "-", "]", "[", "^", "$", ".", "+", "(", ")", "|", "{", "}", ",", ":", "~", "'", "\"", "0", "é", "É", "日", "😀", "\u00a0", "\x7f"}
	escapable = []string{"a", "b", "A", "*", "?", "[", "]", `\`, "!", "#", " ", "/", "{", "-"}
	members   = []string{"a", "a", "b", "ab", "a-c", "a-c", "A-C", "A", "0-9"}
	oddMember = []string{
		"]", "-", "c-a", "/", "+-9", ".", "*", "[", "!", "^", " ", "é", `\]`, `\\`, `\-`, `\a`, "a-", "--0",
		"[:alpha:]", "[:digit:]", "[:upper:]", "[:lower:]", "[:space:]", "[:punct:]", "[:nothing:]",
	}
)

// pattern is one to four segments.
func (g *Generator) pattern() string {
	segments := make([]string, Pick(g, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4))
	for i := range segments {
		segments[i] = g.segment()
	}
	return strings.Join(segments, "/")
}

func (g *Generator) segment() string {
	switch n := g.IntN(200); {
	case n < 90:
		return Pick(g, names...)
	case n < 112:
		return "*"
	case n < 138:
		return "**"
	case n < 139:
		return Pick(g, "", ".", "..")
	}
	return g.atoms(Pick(g, 1, 2, 2, 2, 3))
}

func (g *Generator) atoms(n int) string {
	var s strings.Builder
	for range n {
		s.WriteString(g.atom())
	}
	return s.String()
}

func (g *Generator) atom() string {
	if len(g.groups) > 0 && g.Chance(18) {
		return g.group(Pick(g, g.groups...))
	}
	switch n := g.IntN(100); {
	case n < 44:
		return Pick(g, names...)
	case n < 58:
		return "*"
	case n < 66:
		return "?"
	case n < 74:
		return "**"
	case n < 75:
		return "***"
	case n < 87:
		return g.class()
	case n < 93:
		return `\` + Pick(g, escapable...)
	case n < 94:
		return g.group("{") // plain text, unless a flag makes it more
	}
	return Pick(g, oddText...)
}

func (g *Generator) class() string {
	s := "[" + Pick(g, "", "", "", "", "!", "^")
	for range Pick(g, 1, 1, 2) {
		if g.Chance(35) {
			s += Pick(g, oddMember...)
		} else {
			s += Pick(g, members...)
		}
	}
	return s + "]"
}

func (g *Generator) group(opener string) string {
	alternatives := make([]string, Pick(g, 1, 2, 2, 2, 3))
	for i := range alternatives {
		alternatives[i] = g.atoms(Pick(g, 0, 1, 1, 1, 1, 1, 1, 2))
		if g.Chance(5) {
			alternatives[i] += "/" + Pick(g, names...)
		}
	}
	if opener == "{" {
		return opener + strings.Join(alternatives, ",") + "}"
	}
	return opener + strings.Join(alternatives, "|") + ")"
}

// Mutate makes one small edit to a rule or a pattern.
func (g *Generator) Mutate(pattern string) string {
	runes := []rune(pattern)
	from := g.IntN(len(runes) + 1)
	to := min(len(runes), from+Pick(g, 0, 0, 1, 1, 2))
	return string(runes[:from]) + Pick(g, "", "/", g.atom(), g.atom(), g.segment()+"/") + string(runes[to:])
}
