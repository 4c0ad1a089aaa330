package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const punctuation = "!\"#$%&'()*+,-:;<=>?@[\\]^_`{|}~"

// unusual has a few characters of each sort that text libraries treat apart: line
// breaks, spaces, letters that fold or decompose oddly, digits, and each UTF-8 length.
const unusual = "éÉßẞıİ\u017f\u212aσς日٣²\u0301\u0085\u2028\u2029\u00a0\u2003\u3000\u200b\u00ad\ufeff\ufffd／😀𐐀"

// Odd returns the characters that are more than a name's plain letters to some
// matcher: all of ASCII but letters, digits, the dot and the slash, and some beyond.
func Odd() []string {
	var odd []string
	for c := range rune(' ' + 1) {
		odd = append(odd, string(c))
	}
	return append(odd, Characters("\x7f"+punctuation+unusual)...)
}

// Characters cuts a text into characters. A byte that is no UTF-8 is one.
func Characters(text string) []string { return strings.Split(text, "") }

// ClassNames returns the names that POSIX gives to classes.
func ClassNames() []string {
	return []string{"alpha", "lower", "alnum", "xdigit", "graph", "print", "upper", "digit", "punct", "blank", "space", "cntrl"}
}

var namedControls = map[rune]string{0: "NUL", '\t': "tab", '\n': "line feed", '\v': "vertical tab", '\f': "form feed", '\r': "CR", ' ': "space"}

func characterNames() []string {
	names := []string{"invalid UTF-8"}
	for _, c := range Odd() {
		if name := characterName([]rune(c)[0]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func characterName(r rune) string {
	switch {
	case namedControls[r] != "":
		return namedControls[r]
	case r < ' ' || r == 0x7f:
		return "control character"
	case r < utf8.RuneSelf:
		return "character " + string(r)
	case r == 0x85 || unicode.In(r, unicode.Zl, unicode.Zp):
		return "Unicode line break"
	case unicode.IsSpace(r):
		return "Unicode space"
	case r == 0xfeff:
		return "BOM"
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return "mark or invisible character"
	case r > 0xffff:
		return "astral character"
	}
	return "non-ASCII"
}

// asciiShapes spares the commonest characters a look-up by name.
var asciiShapes = func() (shapes [utf8.RuneSelf]Shape) {
	for c := range shapes {
		shapes[c] = Common.Shape(characterName(rune(c)))
	}
	return shapes
}()

// characters marks those of a text that stand for themselves.
func (s *Shape) characters(text string) {
	for i, r := range text {
		switch {
		case 'a' <= r && r <= 'z' || r == '/':
		case r < utf8.RuneSelf:
			*s = s.With(asciiShapes[r])
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd"):
			s.mark(true, "invalid UTF-8")
		default:
			s.mark(true, characterName(r))
		}
	}
}
