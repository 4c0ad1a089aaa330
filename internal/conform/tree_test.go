package conform

import (
	"fmt"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/conform/convert"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestDocutilsReadsTheInputAndTheOutput(t *testing.T) {
	c := admit(t, "cohort/testdata/wick", "list")
	if found, err := (convert.Docutils{}).Version(t.Context()); found != c.Cases[0].Oracle.Version {
		testenv.Missing(t, fmt.Sprintf("python3 has Docutils %q (%v)", found, err))
	}
	indents := Options{Command: []string{"sed", "s/ /   /"}}
	expectAll(t, c, indents, oracles.Pass, "differential")
	expectAll(t, c, Options{Command: []string{"tr", "-d", "*"}}, oracles.Failed, "tree(f(input)) must equal tree(input)")
	c.Cases[0].Oracle.Version = "0.22.3"
	expectAll(t, c, indents, oracles.NotJudged, "the one found is")

	tree, err := convert.Docutils{}.Tree(t.Context(), convert.Pair{}, ".. include:: "+t.TempDir()+"\n")
	if err != nil || !strings.Contains(tree, "directive disabled") {
		t.Errorf("a document may have a file read: %v\n%s", err, tree)
	}
}
