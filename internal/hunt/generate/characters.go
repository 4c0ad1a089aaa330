package generate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// busy are the characters that mean something to a glob, a rule file or a regular expression.
var busy = syntax.Characters(" \t\r\n\\!#*?[]^-{}(),|$+:é")

// cased are the ends of the alphabet, their neighbours, and the letters that fold to more than one other.
var cased = syntax.Characters("AZaz@[`{KksSIiéÉéÉßıİσς\u212a\u017f")

func (g *Generator) oddCharacter() string {
	if g.Chance(30) {
		return Pick(g, busy...)
	}
	return Pick(g, g.allOdd...)
}

// lookAlikes are what normalizing, full case folding or unescaping makes of a character.
var lookAlikes = map[rune]string{
	'é': "e\u0301", 'É': "E\u0301", 'ß': "ss", 'ẞ': "SS", 'İ': "i", 'ı': "I", 'i': "İ", 'I': "ı", '²': "2", '／': "/",
	'\u0301': "é", '\ufffd': "\xff", '\\': "/", '/': `\`, '\u00a0': " ", ' ': "\t", '.': "a",
	'n': "\n", 't': "\t", 'r': "\r", 'b': "\b", 'f': "\f", 'd': "1", 's': " ", 'w': "a",
}

// relatives returns the texts that a matcher might take for a character.
func relatives(c string) []string {
	r, _ := utf8.DecodeRuneInString(c)
	var all []string
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		all = append(all, string(other))
	}
	if alike := lookAlikes[r]; alike != "" {
		all = append(all, alike)
	}
	if r < utf8.RuneSelf {
		return append(all, string(r^0x20)) // case folded by one bit
	}
	return append(all, c[:1], string(r+1))
}

// character returns one for a path.
func (g *Generator) character() string {
	switch n := g.IntN(100); {
	case n < 35 && len(g.odd) > 0:
		return Pick(g, g.odd...)
	case n < 88:
		return Pick(g, "a", "a", "a", "b", "b", "c", "A", "1", ".")
	case n < 93:
		return "/"
	case n < 96:
		return Pick(g, "\xff", "\xc3", "\n", `\`, "é", "😀")
	}
	return g.oddCharacter()
}

// oddText returns an odd character for a pattern.
func (g *Generator) oddText() string {
	if len(g.odd) > 0 {
		return g.odd[0]
	}
	return Pick(g, busy...)
}

// asRule leaves out what a line of a record's rule file cannot hold.
func asRule(text string) string { return strings.ToValidUTF8(strings.ReplaceAll(text, "\n", ""), "") }

// quote escapes the wildcards in a name.
func quote(name string) string {
	if !strings.ContainsAny(name, `*?[\`) {
		return name
	}
	return strings.NewReplacer("*", `\*`, "?", `\?`, "[", `\[`, `\`, `\\`).Replace(name)
}
