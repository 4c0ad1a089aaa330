package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// CheckReproducers runs an oracle's reproducer for each question, spelled in
// JSON, and holds its last line to the oracle's answer.
func CheckReproducers(t *testing.T, m *oracles.Implementation, questions ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs a compiler")
	}
	for _, spelled := range questions {
		q, err := corpus.ParseQuestion([]byte(spelled), nil)
		if err != nil {
			t.Fatal(err)
		}
		reproducer, dir := m.Reference.Reproduce(&corpus.Case{Question: *q}, m.Version), t.TempDir()
		for name, content := range reproducer.Files {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		var stderr strings.Builder
		run := exec.CommandContext(t.Context(), "sh", "-c", reproducer.Script)
		run.Dir, run.Stderr = dir, &stderr
		out, err := run.Output()
		want := oracles.Ask(t.Context(), m.Adapter, []*corpus.Question{q})[0].Answer
		if err != nil || !strings.HasSuffix("\n"+string(out), "\n"+want.String()+"\n") {
			t.Errorf("%s: got %q, %v; want %s\n%s", spelled, out, err, want, &stderr)
		}
	}
}
