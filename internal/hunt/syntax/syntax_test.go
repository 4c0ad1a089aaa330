package syntax

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func TestShapes(t *testing.T) {
	for rule, want := range map[string]string{
		"a":            "plain text",
		"!/a/":         "negation, leading slash, trailing slash",
		"**/a/**":      "leading **/, trailing /**, several **",
		"a**/b":        "** after text",
		"[!]c-a]":      "[!...], ] first in class, reversed range, character ], class, range",
		"[[:alpha:]-]": "- at edge of class, named class, [:alpha:], class",
		"a[":           "unclosed [, character [",
		`a\  `:         "escaped space, trailing space, space, escape",
		`a\`:           "trailing backslash",
		"\ufeffé\r":    "CR, non-ASCII, BOM",
		"{a,,@(b|?)}":  "empty alternative, nested group, ?, braces, extglob",
		"!":            "rule without pattern, negation",
	} {
		if got := Common.Describe(Of(&corpus.Question{Kind: corpus.Ignore, IgnoreRules: []string{rule}, Path: "a"})); got != want {
			t.Errorf("%q has the shape %q, want %q", rule, got, want)
		}
	}
}

func TestTokensJoinToTheirPattern(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const alphabet = "a/*?[]!^:\\{},()|@-\xff"
	for range 20000 {
		pattern := make([]byte, random.IntN(10))
		for i := range pattern {
			pattern[i] = alphabet[random.IntN(len(alphabet))]
		}
		var joined strings.Builder
		for _, token := range Lex(string(pattern)) {
			joined.WriteString(token.Text)
		}
		if shape := Of(&corpus.Question{Kind: corpus.Matcher, Pattern: string(pattern)}); joined.String() != string(pattern) {
			t.Fatalf("%q (%s) is cut into %q", pattern, Common.Describe(shape), joined.String())
		}
	}
}

func TestWhichCasesAreOneFault(t *testing.T) {
	core := func(rule, path string) Shape {
		return Of(&corpus.Question{Kind: corpus.Ignore, IgnoreRules: []string{rule}, Path: path}).Core()
	}
	for _, test := range []struct {
		a, b Shape
		same bool
	}{
		{core("a\x00", "a"), core("a\t", "a"), false},
		{core("?", "é"), core("\u00a0", "\u00a0"), false},
		{core("[[:space:]]", "\v"), core("[[:punct:]]", "_"), false},
		{core("a*a", "a"), core("*a", "aa"), false},
		{core(`a\/a`, "a/a"), core(`a\/`, "a"), false},
		{core("[!a]", "b"), core("[!]]", "b"), true},
		{core("/a?a", "a/a"), core("a?a/a", "a/a/a"), true},
		{core("[[:space:]]", "\v"), core("[[:space:]]", "\f"), true},
	} {
		if test.a.Covers(test.b) != test.same {
			t.Errorf("(%s) covers (%s): want %t", Common.Describe(test.a), Common.Describe(test.b), test.same)
		}
	}
}
