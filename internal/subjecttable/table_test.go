package subjecttable

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/child"
	"github.com/globoracle/globoracle/internal/docblock"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testenv"
	"github.com/globoracle/globoracle/oracles"
)

var update = flag.Bool("update", false, "rewrite the table in README.md")

// timeout is short because some libraries never finish the cases that punish backtracking.
const timeout = 4 * time.Second

func TestMain(m *testing.M) { testenv.Main(m) }

func TestTheReadmeShowsALiveRun(t *testing.T) {
	if corpus.Host() != corpus.POSIX {
		t.Skip("the table is of a POSIX host")
	}
	shipped, err := corpus.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	l, err := lineup.New(lineup.Options{Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	chosen := lineup.Subjects()
	subjects := l.Open(t.Context(), chosen...)
	for _, m := range subjects {
		if m.Unavailable != nil {
			testenv.Missing(t, m.Unavailable)
		}
	}
	table, err := new(oracles.Coordinator).Run(t.Context(), shipped.Cases, subjects)
	if err != nil {
		t.Fatal(err)
	}
	rows := []string{"| Subject | Library | Version | Kinds | Answered | Agree | Diverge | Time out | Gaps |", "|---|---|---|---|--:|--:|--:|--:|--:|"}
	for column, choice := range chosen {
		rows = append(rows, row(t, table, column, choice.Ref.About))
	}
	if err := docblock.Sync("../../README.md", "subjects", strings.Join(rows, "\n"), *update); err != nil {
		t.Fatalf("%v\nto rewrite it: go test ./internal/subjecttable -update", err)
	}
}

// row counts the cases of the kinds that a subject claims.
func row(t *testing.T, table *oracles.Table, column int, library string) string {
	m, counts := table.Implementations[column], map[oracles.Outcome]int{}
	for i, c := range table.Cases {
		result := table.At(i, column)
		if result.Outcome == oracles.Error && !strings.HasPrefix(result.Reason, child.ErrTimeout.Error()) {
			t.Fatalf("%s, %s: %s", m.Name, c.ID, result.Reason)
		}
		if slices.Contains(m.Kinds, c.Kind) {
			counts[result.Outcome]++
		}
	}
	agree, diverge := counts[oracles.Agree], counts[oracles.Undeclared]
	return fmt.Sprintf("| `%s` | %s | %s | %s | %d | %d | %d | %d | %d |",
		m.Name, library, m.Version, kinds(m), agree+diverge, agree, diverge, counts[oracles.Error], counts[oracles.NotJudged])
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
