package manual

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

var update = flag.Bool("update", false, "rewrite the generated blocks")

func TestMain(m *testing.M) { testenv.Main(m) }

// replay asks the choices those shipped cases whose file's name has the prefix.
func replay(t *testing.T, prefix string, chosen []lineup.Choice) *oracles.Table {
	t.Helper()
	if corpus.Host() != corpus.POSIX {
		t.Skip("the table is of a POSIX host")
	}
	shipped, err := corpus.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	l, err := lineup.New(lineup.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	implementations := l.Open(t.Context(), chosen...)
	for _, m := range implementations {
		if m.Unavailable != nil {
			testenv.Missing(t, m.Unavailable)
		}
	}
	cases := slices.DeleteFunc(shipped.Cases, func(c *corpus.Case) bool { return !strings.HasPrefix(c.File, prefix) })
	table, err := new(oracles.Coordinator).Run(t.Context(), cases, implementations)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func syncBlock(t *testing.T, page, block string, lines []string) {
	t.Helper()
	if err := Sync("../../../"+page, block, strings.Join(lines, "\n"), *update); err != nil {
		t.Fatalf("%v\nto rewrite it: go test ./internal/testing/manual -update", err)
	}
}

func TestTheReadmeShowsALiveRun(t *testing.T) {
	chosen := lineup.Subjects(registry.All())
	table := replay(t, "", chosen)
	rows := []string{"| Subject | Library | Version | Kinds | Answered | Agree | Diverge | Gaps |", "|---|---|---|---|--:|--:|--:|--:|"}
	for column, choice := range chosen {
		rows = append(rows, row(t, table, column, choice.Ref.About))
	}
	syncBlock(t, "README.md", "subjects", rows)
}

// row counts the cases of the kinds that a subject claims.
func row(t *testing.T, table *oracles.Table, column int, library string) string {
	m, counts := table.Implementations[column], map[oracles.Outcome]int{}
	for i, c := range table.Cases {
		result := table.At(i, column)
		if result.Outcome == oracles.Error {
			t.Fatalf("%s, %s: %s", m.Name, c.ID, result.Reason)
		}
		if slices.Contains(m.Kinds, c.Kind) {
			counts[result.Outcome]++
		}
	}
	agree, diverge := counts[oracles.Agree], counts[oracles.Undeclared]
	return fmt.Sprintf("| `%s` | %s | %s | %s | %d | %d | %d | %d |",
		m.Name, library, m.Version, kinds(m), agree+diverge, agree, diverge, counts[oracles.NotJudged])
}

func kinds(m *oracles.Implementation) string {
	if len(m.Kinds) == len(corpus.Kinds()) {
		return "all"
	}
	names := make([]string, len(m.Kinds))
	for i, kind := range m.Kinds {
		names[i] = "`" + string(kind) + "`"
	}
	return strings.Join(names, ", ")
}
