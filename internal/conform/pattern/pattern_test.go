package pattern

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCanonicalSpelling(t *testing.T) {
	for pattern, want := range map[string]string{
		``: ``, `\a\b`: `ab`, `\*\?`: `\*\?`, `***`: `***`, `**(a)`: `**(a)`, `*\(a)`: `*\(a)`, `a(b)`: `a\(b)`,
		`[cab]`: `[a-c]`, `[^a]`: `[!a]`, `[]a]`: `[\]a]`, `[a-]`: `[\-a]`, `[a-cb-e]`: `[a-e]`, `[éè]`: `[è-é]`, `[b\-y]`: `[\-by]`,
		`[x[:digit:][:alpha:][:digit:]]`: `[[:alpha:][:digit:]x]`, `[[:a]`: `[:\[a]`,
		`{a\,b,}`: `{a\,b,}`, `a\,b}`: `a,b}`, `@(a\|b|{c,\d})`: `@(a\|b|{c,d})`,
	} {
		tree, err := Parse(pattern)
		if err != nil {
			t.Errorf("Parse(%q): %v", pattern, err)
		} else if got, err := Spell(tree); got != want || err != nil {
			t.Errorf("%q is spelled %q (%v), want %q", pattern, got, err, want)
		}
	}
}

func TestTree(t *testing.T) {
	got, err := Parse(`**/!(a|)[^0-9]?`)
	want := Tree{
		{Type: Globstar}, {Type: Literal, Text: "/"},
		{Type: Extglob, Operator: "!", Choices: []Tree{{{Type: Literal, Text: "a"}}, {}}},
		{Type: Class, Negated: true, Ranges: []string{"0-9"}}, {Type: Any},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestRefusedPatterns(t *testing.T) {
	for pattern, want := range map[string]string{
		`a[b`: "the [ at offset 1 is never closed", `[]`: "never closed", `[a-`: "never closed", `{a,b`: "the { at offset 0", `x+(a`: "the +( at offset 1",
		`a\`: "offset 1 escapes nothing", `[z-a]`: "runs backwards", `[[:digt:]]`: `did you mean "digit"`, "\xff": "UTF-8",
		strings.Repeat("{", maxNesting+1): "limit of 8",
	} {
		if _, err := Parse(pattern); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v, want %q", pattern, err, want)
		}
	}
}

func TestRefusedTrees(t *testing.T) {
	for _, tree := range []Tree{
		{{Type: Star}, {Type: Star}}, {{Type: "word", Text: "a"}}, {{Type: Literal}}, {{Type: Class}}, {{Type: Braces}},
		{{Type: Class, Ranges: []string{"b", "a"}}}, {{Type: Extglob, Operator: "%", Choices: []Tree{{}}}},
	} {
		if got, err := Spell(tree); err == nil {
			t.Errorf("%+v was spelled as %q", tree, got)
		}
	}
}

// Spell checks that its result parses to the same tree.
func TestEveryTreeHasASpelling(t *testing.T) {
	pieces := strings.Fields(`a b é * ? [ ] [! ^ ! - { , } ( | ) @( + \ / : [:digit:]`)
	patterns := rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 10)
	parsed := 0
	for seed := range 20_000 {
		pattern := strings.Join(patterns.Example(seed), "")
		tree, err := Parse(pattern)
		if err != nil {
			continue
		}
		parsed++
		if _, err := Spell(tree); err != nil {
			t.Fatalf("%q: %v", pattern, err)
		}
	}
	if parsed < 5_000 {
		t.Errorf("only %d patterns parsed", parsed)
	}
}
