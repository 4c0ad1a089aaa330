// Package peers_test runs Docket's and MyForm's own corpora against their own
// programs. scripts/check-peers fetches them into the folder GLOBORACLE_PEERS.
package peers_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/cli"
)

// enter goes to a package's source folder, with the peers' Python first on PATH.
func enter(t *testing.T, folder string) {
	peers := os.Getenv("GLOBORACLE_PEERS")
	if peers == "" {
		t.Skip("GLOBORACLE_PEERS is not set")
	}
	t.Setenv("PATH", filepath.Join(peers, "py", "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Chdir(filepath.Join(peers, folder))
}

func globoracle(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, log bytes.Buffer
	if got := cli.Run(t.Context(), append([]string{"globoracle"}, args...), nil, &out, &log); got != status {
		t.Fatalf("%q: exit %d, want %d\n%s%s", args, got, status, &out, &log)
	}
	return out.String(), log.String()
}

func TestDocket(t *testing.T) {
	enter(t, "docket_ai-0.2.8")
	for _, test := range []struct {
		cmd    string
		status int
		totals string
	}{
		{`{python} -m docket verify {file} --json{ledger_flag}`, 0, `pass\n\S+ +- +44\n`},
		{`sh -c 'echo "$0"' '{"ok":true,"checks":[]}' {file} {ledger}`, 1, `pass +wrong-ok\n\S+ +- +6 +38\n`},
		{`sh -c 'echo no >&2; exit 1' {file} {ledger}`, 1, `wrong-refusal`},
		{`sh -c 'echo "$0"; exit 1' '{"ok":false,"checks":[{"name":"format","status":"fail"}]}' {file} {ledger}`, 1, `wrong-refusal`},
	} {
		stdout, _ := globoracle(t, test.status, "vectors", "spec/vectors", "--cmd", test.cmd)
		if !strings.Contains(stdout, ": 44 cases") || !regexp.MustCompile(test.totals).MatchString(stdout) {
			t.Errorf("%s: want 44 cases and %q:\n%s", test.cmd, test.totals, stdout)
		}
	}
}

const (
	myForm    = "myform-1.1.1"
	converter = "myform convert - --from {from} --to {to}"
	trees     = `python3 -c 'import sys; from myform.readers import Reader; print(repr(Reader.get(sys.argv[1]).read(sys.stdin.read()).root))' {from}`
)

func TestMyFormScoreboard(t *testing.T) {
	enter(t, myForm)
	want, err := exec.CommandContext(t.Context(), "python3", "tests/conformance/runner.py", "--scoreboard").Output()
	if err != nil || bytes.Count(want, []byte("\t1\t0\n")) != 5 {
		t.Fatalf("its own runner: %v\n%s", err, want)
	}
	got, _ := globoracle(t, 0, "conform", "tests/conformance", "--scoreboard", "--cmd", converter, "--tree-cmd", trees, "--timeout", "2m")
	if got != string(want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestMyFormEditsAreRefused(t *testing.T) {
	enter(t, myForm)
	for _, edit := range []struct{ file, after, check string }{
		{"ast-emphasis.json", `"witness": "`, "hash"},
		{"MANIFEST.json", `"source": "`, "hash"},
		{"MANIFEST.json", `"revision": "`, "binding"},
		{"MANIFEST.json", `"corpus": "`, "binding"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("tests/conformance")); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(dir, "commonmark-seed", edit.file)
		data, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(path, bytes.Replace(data, []byte(edit.after), []byte(edit.after+"x"), 1), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		stdout, stderr := globoracle(t, 1, "conform", dir, "--scoreboard", "--cmd", converter)
		if stdout != "" || !regexp.MustCompile(`failed: .*`+edit.check).MatchString(stderr) {
			t.Errorf("%+v:\n%s%s", edit, stdout, stderr)
		}
	}
}
