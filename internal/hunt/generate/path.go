package generate

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// pathFor guesses at a path that a pattern matches, and about half the time
// spoils it a little. Whether it matches is for the oracle to say.
func (g *Generator) pathFor(tokens []syntax.Token) string {
	path := g.instance(tokens)
	for g.Chance(40) {
		path = g.nearMiss(path)
	}
	parts := slices.DeleteFunc(strings.Split(path, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
	if len(parts) == 0 {
		return Pick(g, names...)
	}
	return strings.Join(parts, "/")
}

func (g *Generator) instance(tokens []syntax.Token) string {
	var s strings.Builder
	for i, token := range tokens {
		switch {
		case token.Type == syntax.Slash && i > 0 && tokens[i-1].Type == syntax.Stars && g.Chance(30):
			// "**/" may stand for nothing at all.
		case token.Type <= syntax.Slash && token.Type != syntax.Escape, g.Chance(5):
			s.WriteString(token.Text)
		default:
			s.WriteString(g.expand(token))
		}
	}
	return s.String()
}

func (g *Generator) expand(token syntax.Token) string {
	switch token.Type {
	case syntax.Escape:
		return token.Text[1:]
	case syntax.Star:
		return Pick(g, "", g.character(), Pick(g, names...), Pick(g, names...))
	case syntax.Stars:
		return Pick(g, "", "", Pick(g, names...), Pick(g, names...), Pick(g, names...)+"/"+Pick(g, names...))
	case syntax.Class:
		if inside := []rune(token.Text[1 : len(token.Text)-1]); g.Chance(50) {
			return string(Pick(g, inside...))
		}
	case syntax.Group:
		var s string
		for range Pick(g, 1, 1, 1, 1, 1, 0, 2) {
			s += g.instance(syntax.Lex(Pick(g, token.Alternatives()...)))
		}
		return s
	}
	return g.character()
}

func (g *Generator) character() string {
	switch n := g.IntN(100); {
	case n < 82:
		return Pick(g, "a", "a", "b", "b", "c", "d", "A", "B", "1", ".")
	case n < 86:
		return "/"
	case n < 88:
		return Pick(g, "\xff", "\xc3", "\n", `\`, "*")
	}
	return Pick(g, oddText...)
}

func (g *Generator) nearMiss(path string) string {
	switch parts := strings.Split(path, "/"); g.IntN(12) {
	case 0, 1, 2:
		return path + "/" + Pick(g, names...)
	case 3, 4:
		return Pick(g, names...) + "/" + path
	case 5, 6:
		return strings.Join(parts[:max(1, len(parts)-1)], "/")
	case 7:
		i := g.IntN(len(parts))
		return strings.Join(slices.Delete(parts, i, i+1), "/")
	case 8:
		return strings.Join(slices.Insert(parts, g.IntN(len(parts)), Pick(g, names...)), "/")
	case 9:
		return Pick(g, strings.ToUpper, strings.ToLower, strings.TrimSpace)(path)
	}
	from := g.IntN(len(path) + 1)
	for from < len(path) && !utf8.RuneStart(path[from]) {
		from++
	}
	_, size := utf8.DecodeRuneInString(path[from:])
	return path[:from] + Pick(g, "", g.character()) + path[from+Pick(g, 0, size):]
}
