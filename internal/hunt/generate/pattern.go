// Package generate makes questions from a seed: from a grammar of rules and
// patterns, and by mutating given ones. It knows the syntax, and nothing of any
// implementation's faults.
package generate

import (
	"math/rand/v2"
	"strings"
)

// Generator is a seeded source of questions. It is not for concurrent use.
type Generator struct {
	*rand.Rand
	groups []string // the openers of the groups that patterns may have
}

// New returns the generator for one stream of a seed.
func New(seed, stream uint64) *Generator {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(seed>>(8*i)), byte(stream>>(8*i))
	}
	return &Generator{Rand: rand.New(rand.NewChaCha8(key))}
}

func (g *Generator) chance(percent int) bool { return g.IntN(100) < percent }

func pick[T any](g *Generator, from ...T) T { return from[g.IntN(len(from))] }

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
	segments := make([]string, pick(g, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4))
	for i := range segments {
		segments[i] = g.segment()
	}
	return strings.Join(segments, "/")
}

func (g *Generator) segment() string {
	switch n := g.IntN(200); {
	case n < 90:
		return pick(g, names...)
	case n < 112:
		return "*"
	case n < 138:
		return "**"
	case n < 139:
		return pick(g, "", ".", "..")
	}
	return g.atoms(pick(g, 1, 2, 2, 2, 3))
}

func (g *Generator) atoms(n int) string {
	var s strings.Builder
	for range n {
		s.WriteString(g.atom())
	}
	return s.String()
}

func (g *Generator) atom() string {
	if len(g.groups) > 0 && g.chance(18) {
		return g.group(pick(g, g.groups...))
	}
	switch n := g.IntN(100); {
	case n < 44:
		return pick(g, names...)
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
		return `\` + pick(g, escapable...)
	case n < 94:
		return g.group("{") // plain text, unless a flag makes it more
	}
	return pick(g, oddText...)
}

func (g *Generator) class() string {
	s := "[" + pick(g, "", "", "", "", "!", "^")
	for range pick(g, 1, 1, 2) {
		if g.chance(35) {
			s += pick(g, oddMember...)
		} else {
			s += pick(g, members...)
		}
	}
	return s + "]"
}

func (g *Generator) group(opener string) string {
	alternatives := make([]string, pick(g, 1, 2, 2, 2, 3))
	for i := range alternatives {
		alternatives[i] = g.atoms(pick(g, 0, 1, 1, 1, 1, 1, 1, 2))
		if g.chance(5) {
			alternatives[i] += "/" + pick(g, names...)
		}
	}
	if opener == "{" {
		return opener + strings.Join(alternatives, ",") + "}"
	}
	return opener + strings.Join(alternatives, "|") + ")"
}

// mutate makes one small edit to a rule or a pattern.
func (g *Generator) mutate(pattern string) string {
	runes := []rune(pattern)
	from := g.IntN(len(runes) + 1)
	to := min(len(runes), from+pick(g, 0, 0, 1, 1, 2))
	return string(runes[:from]) + pick(g, "", "/", g.atom(), g.atom(), g.segment()+"/") + string(runes[to:])
}
