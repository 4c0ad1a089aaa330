package cli

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gofrs/flock"
)

// upgradeProject has an oracle of its own that now says true to all. Each file
// that changes is in another folder, in the order of upgradeFolders.
func upgradeProject() fstest.MapFS {
	record := func(fields string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`{"kind":"matcher","pattern":"a","path":"a","source":"mine",` + fields + "}\n")}
	}
	return fstest.MapFS{
		"corpus/a/a.jsonl": record(`"id":"fixed","expected":true,"oracle_expected":false,"oracle_defect":true`),
		"corpus/b/b.jsonl": record(`"id":"new","expected":false`),
		"corpus/c/c.jsonl": record(`"id":"changed","expected":false,"oracle_rejected":true,"adr":"0001"`),
		"globoracle.toml": {Data: []byte(`schema = "globoracle/project/v1"
corpus = ["corpus"]
[[oracle]]
name = "mine"
source = "mine"
cmd = "sh yes.sh"
version = "1"
`)},
		"yes.sh": {Data: []byte(`echo '{"protocol":1,"name":"mine","version":"2","kinds":["matcher"]}'
while read -r request; do echo "${request%%,*},\"result\":true}"; done
`)},
	}
}

func upgradeFolders() []string { return []string{"corpus/a", "corpus/b", "corpus/c", "."} }

func upgradeRun() *exec.Cmd {
	return exec.Command("globoracle", "upgrade", "mine@2", "--write", "--adr", "0002", "--note", "Since 2.")
}

func enterUpgradeProject(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", upgradeProject()); err != nil {
		t.Fatal(err)
	}
}

func finishUpgrade(t *testing.T) map[string]string {
	t.Helper()
	if out, err := upgradeRun().CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return lastingFiles(t)
}

func lastingFiles(t *testing.T) map[string]string {
	files := contents(t)
	maps.DeleteFunc(files, func(path, _ string) bool { return strings.HasSuffix(path, ".tmp") })
	return files
}

// holdUpgradeAt starts a run, and returns when it waits to replace the folder's file.
func holdUpgradeAt(t *testing.T, folder string) (*exec.Cmd, *flock.Flock) {
	t.Helper()
	lock, run := flock.New(folder, flock.SetFlag(os.O_RDONLY)), upgradeRun()
	t.Cleanup(func() { _ = lock.Close() })
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	if err := run.Start(); err != nil {
		t.Fatal(err)
	}
	for range 6000 {
		if waiting, _ := filepath.Glob(filepath.Join(folder, ".globoracle-*.tmp")); waiting != nil {
			return run, lock
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("the run never came to", folder)
	return nil, nil
}

func TestUpgradeKilledBetweenAnyTwoWrites(t *testing.T) {
	enterUpgradeProject(t)
	before, after := lastingFiles(t), finishUpgrade(t)
	for written, folder := range upgradeFolders() {
		enterUpgradeProject(t)
		run, lock := holdUpgradeAt(t, folder)
		_, _, _ = run.Process.Kill(), run.Wait(), lock.Close()
		changed := 0
		for path, content := range lastingFiles(t) {
			if content != before[path] && content != after[path] {
				t.Errorf("killed at %s, %s is neither old nor new: %s", folder, path, content)
			} else if content != before[path] {
				changed++
			}
		}
		if got := finishUpgrade(t); changed != written || !maps.Equal(got, after) {
			t.Errorf("killed at %s with %d files written, the second run left %v", folder, changed, got)
		}
	}
}

func TestUpgradeThatFailsPutsAllBack(t *testing.T) {
	enterUpgradeProject(t)
	want := lastingFiles(t)
	run, lock := holdUpgradeAt(t, ".")
	want["globoracle.toml"] += "# edited meanwhile\n"
	if err := os.WriteFile("globoracle.toml", []byte(want["globoracle.toml"]), 0o644); err != nil {
		t.Fatal(err)
	}
	_, _ = lock.Close(), run.Wait()
	if got := lastingFiles(t); run.ProcessState.ExitCode() != 1 || !maps.Equal(got, want) {
		t.Errorf("%v, and the files are %v", run.ProcessState, got)
	}
}
