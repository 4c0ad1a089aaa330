package ask

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

func TestLineCanBePastedFromATerminal(t *testing.T) {
	for seed := range 200 {
		rules := rapid.SliceOfN(rapid.String(), 1, 3).Example(seed)
		c := corpus.Case{ID: "a", Question: corpus.Question{Kind: corpus.Ignore, Path: "caf\xE9", IgnoreRules: rules}}
		spelled, err := line(c, corpus.SourceGit, corpus.Verdict(true))
		if err != nil {
			t.Fatal(err)
		}
		pasted, _ := corpus.ParseRecord([]byte(text.Plain(spelled)))
		if pasted.Damaged || !slices.Equal(pasted.IgnoreRules, rules) || pasted.Path != c.Path || !pasted.Expected.Positive() {
			t.Fatalf("%s reads as %+v", spelled, pasted)
		}
	}
}

func TestReadRules(t *testing.T) {
	rules, err := ReadRules(strings.NewReader("\uFEFFa\r\n\nb "))
	if want := []string{"\uFEFFa\r", "", "b "}; err != nil || !slices.Equal(rules, want) {
		t.Errorf("got %q, %v; want %q", rules, err, want)
	}
	if _, err := ReadRules(strings.NewReader("a\ncaf\xE9\n")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("Latin-1 gives %v", err)
	}
}
