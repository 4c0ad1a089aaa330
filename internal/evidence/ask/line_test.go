package ask

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

func TestLineCanBePastedFromATerminal(t *testing.T) {
	for seed := range 200 {
		rules := rapid.SliceOfN(rapid.String(), 1, 3).Example(seed)
		c := corpus.Case{ID: "a", Source: corpus.SourceGit, Expected: corpus.Verdict(true)}
		c.Question = corpus.Question{Kind: corpus.Ignore, Path: "caf\xE9", IgnoreRules: rules}
		spelled, err := line(&c)
		if err != nil {
			t.Fatal(err)
		}
		pasted, _ := corpus.ParseRecord([]byte(text.Plain(spelled)))
		if pasted.Damaged || !slices.Equal(pasted.IgnoreRules, rules) || pasted.Path != c.Path || !pasted.Expected.Positive() {
			t.Fatalf("%s reads as %+v", spelled, pasted)
		}
	}
}
