package oracles_test

import (
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestEveryFlippedVerdictIsAFinding(t *testing.T) {
	t.Run("shipped", func(t *testing.T) { flip(t) })
	t.Run("shared", func(t *testing.T) { flip(t, testenv.Shared(t, "ferralk/current")) })
}

// flip turns every second undeclared verdict, and then the others instead.
// The findings must be those cases and no more.
func flip(t *testing.T, paths ...string) {
	var live []*oracles.Implementation
	for _, name := range []string{"git", "zlob", "fast-glob"} {
		live = append(live, testenv.Oracle(t, name, lineup.Options{}))
	}
	for parity := range 2 {
		loaded, err := corpus.Load(paths...)
		if err != nil {
			t.Fatal(err)
		}
		flipped := map[int]bool{}
		for row, c := range loaded.Cases {
			if row%2 == parity && c.Expected.Form() == corpus.FormVerdict && !c.Declared.Exists() {
				c.Expected, flipped[row] = corpus.Verdict(!c.Expected.Positive()), true
			}
		}
		table, err := oracles.Coordinator{}.Run(t.Context(), loaded.Cases, live)
		if err != nil {
			t.Fatal(err)
		}
		for column, m := range live {
			found := 0
			for row, c := range table.Cases {
				got := table.At(row, column)
				if got.Outcome == oracles.Undeclared && flipped[row] {
					found++
				} else if got.Outcome != oracles.Skipped && (flipped[row] || got.Outcome.IsFinding()) {
					t.Errorf("%s, flipped: %t; %s gives %+v", c.ID, flipped[row], m.Name, got)
				}
			}
			if found == 0 {
				t.Errorf("%s found nothing", m.Name)
			}
		}
	}
}
