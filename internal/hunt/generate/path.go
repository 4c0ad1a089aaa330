package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// PathFor guesses at a path that a pattern matches, or nearly does.
func (g *Generator) PathFor(pattern string) string { return g.pathFor(syntax.Lex(pattern)) }

// pathFor spoils about half of its guesses a little. What matches is for the oracle to say.
func (g *Generator) pathFor(tokens []syntax.Token) string { return g.near(g.instance(tokens), 45) }

func (g *Generator) near(path string, percent int) string {
	for ; g.Chance(percent); percent = 30 {
		path = g.nearMiss(path)
	}
	if path = asPath(path); path == "" {
		return "a"
	}
	return path
}

func asPath(text string) string { return syntax.Tidy(strings.ReplaceAll(text, "\x00", "")) }

func (g *Generator) instance(tokens []syntax.Token) string {
	var s strings.Builder
	for i, token := range tokens {
		switch {
		case token.Type == syntax.Slash && i > 0 && tokens[i-1].Type == syntax.Stars && g.Chance(25):
			// "**/" may stand for nothing at all.
		case token.Type == syntax.Literal, token.Type == syntax.Slash, g.Chance(5):
			s.WriteString(token.Text)
		case token.Type != syntax.Star && token.Type != syntax.Stars || i+1 == len(tokens) || g.Chance(85):
			s.WriteString(g.expand(token))
		default: // a false start of what follows, from which a matcher has to come back
			s.WriteString(g.instance(tokens[i+1 : i+2+g.IntN(min(4, len(tokens)-i-1))]))
		}
	}
	return s.String()
}

func (g *Generator) expand(token syntax.Token) string {
	switch token.Type {
	case syntax.Escape:
		if g.Chance(15) {
			return Pick(g, relatives(token.Text[len(token.Text)-1:])...)
		}
		return token.Text[1:]
	case syntax.Star:
		return Pick(g, "", g.character(), g.Name(), g.Name())
	case syntax.Stars:
		return Pick(g, "", "", g.character(), g.Name(), g.Name(), g.Name()+"/"+g.Name(), g.target())
	case syntax.Class:
		return g.nearMember(token.Text)
	case syntax.Group:
		return g.expandGroup(token)
	}
	return g.character()
}

// nearMember favours a class's own characters and their neighbours, where ranges end.
func (g *Generator) nearMember(class string) string {
	switch r := Pick(g, []rune(class[1:len(class)-1])...); g.IntN(10) {
	case 0, 1, 2, 3:
		return string(r)
	case 4, 5:
		return string(r + Pick[rune](g, -1, 1))
	case 6:
		return Pick(g, append(relatives(string(r)), "/")...)
	}
	return g.character()
}

func (g *Generator) expandGroup(group syntax.Token) (text string) {
	if first, _, isRange := strings.Cut(group.Text[1:], ".."); isRange && group.Text[0] == '{' && len(first) < 3 {
		n := strconv.Itoa(g.IntN(13) - 1)
		return Pick(g, first, n, n, "0"+n, g.nearMember(group.Text))
	}
	for range Pick(g, 1, 1, 1, 1, 1, 0, 2) {
		text += g.instance(syntax.Lex(Pick(g, group.Alternatives()...)))
	}
	return text
}

func (g *Generator) nearMiss(path string) string {
	parts := strings.Split(path, "/")
	switch i := g.IntN(len(parts)); g.IntN(16) {
	case 0, 1, 2:
		return path + "/" + g.Name()
	case 3, 4:
		return g.Name() + "/" + path
	case 5:
		parts = parts[:i+1]
	case 6:
		parts = slices.Delete(parts, i, i+1)
	case 7:
		parts = slices.Insert(parts, i, Pick(g, g.Name(), parts[i]))
	case 8:
		parts[i] = Pick(g, strings.ToUpper, strings.ToUpper, strings.ToLower, strings.TrimSpace)(parts[i])
	case 9, 10:
		parts[i] = Pick(g, parts[i]+g.character(), g.character()+parts[i], parts[i]+"."+g.Name(), "."+parts[i])
	case 11:
		return Pick(g, strings.Join(parts[:i+1], "/")+"/"+path, path+Pick(g, "\n", " ", ".", "\r"))
	default:
		return g.misspell(path)
	}
	return strings.Join(parts, "/")
}

func (g *Generator) misspell(path string) string {
	characters := append(syntax.Characters(path), "")
	i := g.IntN(max(1, len(characters)-1))
	switch c := characters[i]; {
	case c == "" || g.Chance(30):
		characters[i] = g.character() + Pick(g, c, "")
	case g.Chance(40):
		characters[i] = Pick(g, relatives(c)...)
	default:
		characters[i] = Pick(g, "", "", c+c)
	}
	return strings.Join(characters, "")
}
