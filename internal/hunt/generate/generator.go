// Package generate makes questions from a seed: from a grammar of rules and
// patterns, and by mutating given ones. It knows the syntax and the sorts of
// mistake that matchers make, and nothing of any one implementation.
package generate

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

// Generator is a seeded source of questions. It is not for concurrent use.
type Generator struct {
	*rand.Rand
	stream  uint64
	toured  bool // this stream has had its part of the tour
	without []string
	allOdd  []string

	// The present swarm.
	swarm uint64
	names []string // few, so that rules and paths keep meeting each other
	odd   []string // a character or two, with those that are mistaken for them
	atoms []func(*Generator) string

	dialect Dialect
	depth   int // of the group that is being made
}

// New returns the generator for one stream of a seed.
func New(seed, stream uint64) *Generator {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], stream)
	g := &Generator{Rand: rand.New(rand.NewChaCha8(key)), stream: stream, allOdd: syntax.Odd()}
	g.Swarm()
	return g
}

// Candidate is a question, with the rule that its path was made from.
type Candidate struct {
	corpus.Question
	Rule string
	// Alone has it asked and shrunk by the plain comparison, where its kind has a faster one.
	Alone bool
}

// Scope says which questions both sides take.
type Scope struct {
	Kind corpus.Kind
	// Always are the flags that every question has, and Sometimes those that it may have.
	Always, Sometimes corpus.Flags
	// Subject is there for its gaps, and for what else limits the questions that it takes.
	Subject *oracles.Implementation
}

// Has reports whether a flag, an option or a field is not among the subject's gaps.
func (s Scope) Has(feature string) bool {
	if s.Subject == nil {
		return true
	}
	_, lacks := s.Subject.Gaps[feature]
	return !lacks
}

// Batch returns how many batches of its field came before this one.
func (g *Generator) Batch() int { return int(g.stream % (1 << 32)) }

// LongHunt is the number of batches after which a hunt has tried each sort of question
// a few times. From then on it asks more paths of each rule, and less that is slow to ask.
const LongHunt = 64

func (g *Generator) early(then, later int) int {
	if g.Batch() < LongHunt {
		return then
	}
	return later
}

// pathsPerSet is how many paths are drawn for one set of rules or one pattern.
func (g *Generator) pathsPerSet() int { return g.early(18, 56) }

// Without keeps the named features off in every swarm.
func (g *Generator) Without(features []string) { g.without = features }

var nameSets = [][]string{
	{"a", "a", "b"},
	{"a", "a", "a", "b", "b", "c", "ab", "a.b", ".a", "A"},
	{"a", "b", "ab", "aa", "aba", "abab", "aab"},
	{"a", "b", "a.b", "b.a", "a.b.c", "a.c", ".b", "a.", "a.b.b", "ab.c"},
	{"a", "A", "b", "B", "Ab", "a.B", "z", "Z", "k", "I", "s"},
	{"a", "a0", "a-b", "a_b", "1", "10", "9", "z", "a b", "a:"},
}

// Swarm draws anew which features are On, and which names and characters are used.
func (g *Generator) Swarm() {
	g.swarm, g.names, g.odd, g.atoms = g.Uint64(), Pick(g, nameSets...), nil, nil
	if g.Chance(40) {
		for range Pick(g, 1, 1, 2) {
			c := g.oddCharacter()
			g.odd = append(g.odd, c, c, Pick(g, relatives(c)...))
		}
		c := g.odd[0]
		g.names = append(slices.Clip(g.names), Pick(g, c, "a"+c, c+"a", "a"+c+"b"))
	}
	if g.Chance(5) {
		g.names = append(slices.Clip(g.names), Pick(g, syntax.SpecialNames...), Pick(g, syntax.SpecialNames...))
	}
	for _, a := range atoms() {
		if a.feature == "" || g.On(a.feature) {
			g.atoms = append(g.atoms, slices.Repeat([]func(*Generator) string{a.make}, a.weight)...)
		}
	}
}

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

// often is Chance for a feature that is On, and false for another.
func (g *Generator) often(feature string, percent int) bool {
	return g.Chance(percent) && g.On(feature)
}

// Chance is true so many times in a hundred.
func (g *Generator) Chance(percent int) bool { return g.IntN(100) < percent }

// Pick returns one of the given values.
func Pick[T any](g *Generator, from ...T) T { return from[g.IntN(len(from))] }

// Name returns a name for a file or a folder. The same few come up again and again.
func (g *Generator) Name() string { return Pick(g, g.names...) }
