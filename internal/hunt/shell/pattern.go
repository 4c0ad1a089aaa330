package shell

import (
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/generate"
)

// piece is a part of a pattern, with a way to draw text that it is meant to match.
// Whether it does is for the oracle to say.
type piece struct {
	text   string
	sample func() string
}

// writer draws patterns. What is rare in them follows the generator's swarm.
type writer struct {
	*generate.Generator
	braces, groups bool
	depth          int // of the groups that are open
}

// maxDepth keeps clear of the time that nested repetition takes.
const maxDepth = 2

func (w writer) pick(from ...string) string { return generate.Pick(w.Generator, from...) }

// sometimes is true so many times in a hundred, in the swarms that have a feature.
func (w writer) sometimes(feature string, percent int) bool {
	return w.On(feature) && w.Chance(percent)
}

func (w writer) oneOf(text string, samples ...string) piece {
	return piece{text, func() string { return w.pick(samples...) }}
}

func (w writer) literal(text string) piece { return w.oneOf(text, text) }

func sequence(pieces ...piece) piece {
	var text strings.Builder
	for _, p := range pieces {
		text.WriteString(p.text)
	}
	return piece{text.String(), func() string {
		var sample strings.Builder
		for _, p := range pieces {
			sample.WriteString(p.sample())
		}
		return sample.String()
	}}
}

func (w writer) pattern() piece {
	pieces := []piece{w.component()}
	for range generate.Pick(w.Generator, 0, 0, 0, 0, 1, 1, 2, 3) {
		pieces = append(pieces, w.slash(), w.component())
	}
	if w.sometimes("trailing slash", 20) {
		pieces = append(pieces, w.slash())
	}
	return sequence(pieces...)
}

func (w writer) slash() piece {
	if w.sometimes("escaped slash", 3) {
		return w.oneOf(`\/`, "/")
	}
	return w.literal("/")
}

func (w writer) component() piece {
	switch {
	case w.sometimes("**", 25):
		return piece{"**", func() string { return w.pick("", w.name(), w.name()+"/"+w.name()) }}
	case w.sometimes("dot name", 15):
		return sequence(w.oneOf(w.pick(".", ".", ".", `\.`, "[.]"), "."), w.atoms(1, 1, 2))
	}
	return w.atoms(1, 1, 1, 2, 2, 3)
}

// atoms draws their number from the given ones.
func (w writer) atoms(counts ...int) piece {
	pieces := make([]piece, generate.Pick(w.Generator, counts...))
	for i := range pieces {
		pieces[i] = w.atom()
	}
	return sequence(pieces...)
}

func (w writer) atom() piece {
	mayOpen := w.depth == 0 || w.depth < maxDepth && w.On("nested group")
	switch {
	case mayOpen && w.groups && w.Chance(35):
		return w.group()
	case mayOpen && w.braces && w.sometimes("braces", 25):
		return w.choice()
	case w.braces && w.sometimes("brace range", 6):
		return w.braceRange()
	case w.sometimes("class", 25):
		return w.class()
	case w.sometimes("escape", 12):
		escaped := w.pick("a", "A", "*", "?", "[", "]", `\`, "{", "}", ",", "(", ")", "|", "!", ".", "-", w.character())
		return w.oneOf(`\`+escaped, escaped)
	case w.sometimes("punctuation", 3):
		return w.literal(w.pick("(a)", "(a|b)", "()", "'a'", `"a"`))
	case w.sometimes("*", 35):
		return piece{w.pick("*", "*", "*", "*", "*", "*", "**"), func() string { return w.pick("", w.character(), w.name()) }}
	case w.sometimes("?", 20):
		return piece{"?", w.character}
	}
	return w.literal(w.pick(w.name(), w.character()))
}

func (w writer) name() string {
	if w.sometimes("dot name", 20) {
		return w.pick(".a", ".b", "a.b", "a.")
	}
	return w.pick("a", "a", "a", "b", "b", "ab", "c", w.character())
}

func (w writer) character() string {
	switch {
	case w.sometimes("non-ASCII", 20):
		return w.pick("é", "é", "É", "ж", "Ж", "日", "😀")
	case w.sometimes("invalid UTF-8", 1):
		return w.pick("\xff", "\xc3")
	case w.sometimes("tab or control", 3):
		return w.pick("\n", "\t", "\x01", "\x7f")
	case w.sometimes("punctuation", 15):
		return string(punctuation[w.IntN(len(punctuation))])
	}
	return w.pick("a", "a", "a", "b", "b", "c", "A", "B", "1")
}

const punctuation = " !\"#$%&'()+,-.:;<=>@[]^_`{|}~"

// spoil changes a path a little, about a third of the time.
func (w writer) spoil(path string) string {
	for w.Chance(33) {
		runes := strings.Split(path, "")
		at := w.IntN(len(runes) + 1)
		before, after := strings.Join(runes[:at], ""), strings.Join(runes[at:], "")
		path = w.pick(
			before+w.character()+after, before+strings.Join(runes[min(at+1, len(runes)):], ""), before+strings.ToUpper(after), strings.ToLower(path),
			"."+path, strings.Replace(path, "/", "/.", 1), path+"/"+w.name(), w.name()+"/"+path, before+"/"+after,
		)
	}
	return path
}
