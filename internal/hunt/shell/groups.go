package shell

import (
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/generate"
)

// alternatives returns a piece that stands for any one of several.
func (w writer) alternatives(separator string, counts ...int) piece {
	w.depth++
	pieces := make([]piece, generate.Pick(w.Generator, counts...))
	texts := make([]string, len(pieces))
	for i := range pieces {
		switch pieces[i] = w.atoms(1, 1, 1, 2); {
		case w.sometimes("empty alternative", 15):
			pieces[i] = w.literal("")
		case separator == "," && w.Chance(10), w.sometimes("slash in group", 2):
			pieces[i] = sequence(pieces[i], w.slash(), w.component())
		}
		texts[i] = pieces[i].text
	}
	return piece{strings.Join(texts, separator), func() string { return generate.Pick(w.Generator, pieces...).sample() }}
}

func (w writer) choice() piece {
	inner := w.alternatives(",", 2, 2, 2, 2, 2, 3, 3, 1)
	return piece{"{" + inner.text + "}", inner.sample}
}

// repeats is how often each operator's samples hold an alternative.
var repeats = map[string][]int{"@": {1}, "?": {0, 1, 1}, "*": {0, 1, 2}, "+": {1, 1, 2}, "!": {0, 1, 1}}

func (w writer) group() piece {
	operator, inner := w.pick("@", "?", "*", "+"), w.alternatives("|", 1, 1, 2, 2, 3)
	if w.sometimes("!(...)", 35) {
		operator = "!"
	}
	return piece{operator + "(" + inner.text + ")", func() (sample string) {
		for range generate.Pick(w.Generator, repeats[operator]...) {
			sample += inner.sample()
		}
		if operator == "!" && w.Chance(60) {
			sample += w.name()
		}
		return sample
	}}
}

// Each entry is a text, and then what lies in it or just beside it.
var (
	braceRanges = []string{
		"1..3 1 2 3 4", "3..1 1 3 0", "a..c a b c d", "C..A A B b", "1..1 1", "8..11 8 10 11 08", "01..03 01 03 1", "09..100 009 010 100 10",
		"-1..1 -1 0 1", "-01..1 -01 000 001 0", "1..7..3 1 4 7 2", "7..1..-3 1 4 2", "1..3..0 1 2", "a..e..2 a b c e", "+1..2 1 2 +1",
		"0..120 0 99 120 121 007", "1..a 1 {1..a}", "aa..b a {aa..b}", "1.. 1 {1..}", "1..2..a 1 {1..2..a}",
	}
	plainMembers = []string{"a a", "b b", "ab a b", "A A a", ". .", "* *", "? ?"}
	rareMembers  = []struct {
		feature string
		entries []string
	}{
		{"range", []string{"a-c a b c B", "A-C A B b", "0-9 1 9", "+-9 , . 1", "Z-a _ Z a", "a-a a", "a-c-e b - d e"}},
		{"named class", []string{
			"[:alpha:] a B é", "[:digit:] 1", "[:alnum:] a 1 _", "[:upper:] A a É", "[:lower:] a A é", "[:space:] \t \n", "[:blank:] \t",
			"[:punct:] . $ + _ ~", "[:xdigit:] a B g", "[:cntrl:] \x01 \x7f", "[:print:] a ~ \t", "[:graph:] a ~", "[:word:] a _", "[:ascii:] a é",
			"[:nothing:] n : n]",
		}},
		{"non-ASCII", []string{"é é É", "à-ü é É", "а-я ж Ж", "😀 😀"}},
		{"escape in class", []string{`\] ] \`, `\\ \`, `\- -`, `\a a \`, `a\-c - b`, `\! !`}},
		{"- at edge of class", []string{"- -", "--0 - . 0"}},
		{"] first in class", []string{"] ]", "]-a ] _"}},
		{"reversed range", []string{"c-a a b c -"}},
		{"collating element", []string{"[.a.] a . a]", "[=a=] a = a]"}},
		{"punctuation", []string{"[ [", "! !", "^ ^", "| |", "& &", "~ ~", ", ,"}},
		{"slash in class", []string{"/ /"}},
	}
)

func (w writer) entry(from []string) piece {
	fields := strings.Split(w.pick(from...), " ")
	return w.oneOf(fields[0], fields[1:]...)
}

func (w writer) braceRange() piece {
	inner := w.entry(braceRanges)
	return piece{"{" + inner.text + "}", inner.sample}
}

func (w writer) member() piece {
	// The first two sorts are by far the most used.
	sort := rareMembers[generate.Pick(w.Generator, 0, 1, w.IntN(len(rareMembers)))]
	if w.On(sort.feature) {
		return w.entry(sort.entries)
	}
	return w.entry(plainMembers)
}

func (w writer) class() piece {
	members, negation := []piece{w.member()}, ""
	if w.Chance(30) {
		members = append(members, w.member())
	}
	if mark := w.pick("!", "^"); w.sometimes("["+mark+"...]", 40) {
		negation = mark
	}
	return piece{"[" + negation + sequence(members...).text + "]", func() string {
		if negation != "" && w.Chance(60) {
			return w.character()
		}
		return generate.Pick(w.Generator, members...).sample()
	}}
}
