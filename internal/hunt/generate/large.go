package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// fewPaths is what a large set gets, as each question carries all its rules.
const fewPaths = 8

// size returns a number up to a limit, just past one of the round ones at which
// buffers end and indexes begin. A large one also shows the faults of the smaller.
func (g *Generator) size(limit int) int {
	return min(limit, Pick(g, 9, 17, 33, 33, 65, 65, 130, 130, 260, 260, 520, 1030, 1030)+g.IntN(4))
}

// enlarge makes a set large in one dimension, and keeps what it is about.
func (g *Generator) enlarge(s *set, scope Scope) {
	switch n := g.IntN(10); {
	case n < 3:
		s.IgnoreRules = g.padded(s.IgnoreRules)
	case n < 5 && scope.Has("nested_ignore_rules"):
		g.deepen(s, g.size(36), true)
	case n < 6:
		s.NestedRules = nil
		g.deepen(s, g.size(135), false)
	case n < 8:
		long := strings.Repeat("a", Pick(g, g.size(120), 120, 250))
		s.rewrite(func(text string) string { return strings.Replace(text, "a", long, 1) })
		s.IgnoreRules = append(s.IgnoreRules, Pick(g, long+"b", "/"+long+"/"+long+"/b", "*b"))
		s.paths = append(s.paths, long+"b", long+"c", long, long+"/"+long+"/b", long+"/"+long+"/c", strings.Repeat(long+"/", 9)+long+"b")
	default:
		s.IgnoreRules = slices.Insert(s.IgnoreRules, Pick(g, 0, len(s.IgnoreRules)), g.longRule(s))
	}
	s.complete = true
}

// padded puts many rules that match nothing before, between or after the given ones.
func (g *Generator) padded(rules []string) []string {
	padding := make([]string, g.size(1100))
	form := Pick(g, "x#", "x#", "*.x#", "!x#", "/x#/y", "x#*")
	for i := range padding {
		padding[i] = strings.Replace(form, "#", strconv.Itoa(i), 1)
	}
	return slices.Insert(slices.Clone(rules), Pick(g, 0, 0, len(rules), g.IntN(len(rules)+1)), padding...)
}

// deepen moves the paths down by so many folders, which may each have a rule file.
func (g *Generator) deepen(s *set, depth int, withFiles bool) {
	prefix := strings.Repeat(Pick(g, "d/", "d/", "deep/", "directory/"), depth)
	s.paths = s.paths[:min(len(s.paths), fewPaths)]
	for i := range s.paths {
		s.paths[i] = prefix + s.paths[i]
	}
	for i := range s.NestedRules {
		s.NestedRules[i].Directory = prefix + s.NestedRules[i].Directory
	}
	s.paths = append(s.paths, prefix+"x", prefix+"y", prefix+"z")
	s.IgnoreRules = append(s.IgnoreRules, Pick(g, "x", "**/x", "*/**/x", prefix+"x"))
	for at := range len(prefix) {
		if withFiles && prefix[at] == '/' {
			s.NestedRules = append(s.NestedRules, corpus.NestedRules{Directory: prefix[:at], Rules: []string{"w"}})
		}
	}
	if withFiles {
		s.NestedRules[len(s.NestedRules)-1].Rules = []string{"y"}
	}
}

// longRule returns a rule that is long in one of its parts, and adds the paths for it.
func (g *Generator) longRule(s *set) string {
	n, many := Pick(g, g.size(1100), 1030, 1030, 4100, 4100, 8200, 66000), g.size(40)
	s.paths = append(s.paths[:min(len(s.paths), fewPaths/2)], "x", "xy", "xz")
	switch g.IntN(7) {
	case 0:
		return "#" + strings.Repeat("x", n)
	case 1:
		return "xy" + strings.Repeat(" ", n)
	case 2, 3:
		return "x[" + strings.Repeat("w", n) + "y]"
	case 4:
		s.paths = append(s.paths, strings.Repeat("x", many), strings.Repeat("x", many-1))
		return strings.Repeat(Pick(g, "?", "[x]", "x"), many)
	case 5:
		s.paths = append(s.paths, strings.Repeat("x/", many)+"y", strings.Repeat("x/", many)+"z")
		return strings.Repeat(Pick(g, "x/", "*/"), many) + "y"
	}
	// Each star has its own letter, as a run of equal ones is slow in Git too.
	letters := strings.Split("bcdefghijklmnopqrstu"[:min(many, 20)], "")
	s.paths = append(s.paths, strings.Join(letters, "x"), strings.Join(letters[1:], "x"))
	return strings.Join(letters, "*")
}
