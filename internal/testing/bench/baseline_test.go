//go:build linux

package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup/provision"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/sandbox"
	"github.com/globoracle/globoracle/internal/testing/testenv"
)

// baseline returns the time for one case of the plain procedure, in a folder
// below base: git init, git config and git check-ignore, one case after another.
func baseline(b *testing.B, base string, cases []corpus.Case) time.Duration {
	b.Helper()
	git := pinnedGit(b)
	began := time.Now()
	for _, c := range cases {
		dir, err := os.MkdirTemp(base, "baseline")
		must(b, err)
		run := func(args ...string) error {
			cmd := exec.Command(git, args...)
			cmd.Dir, cmd.Env = dir, sandbox.Environment(os.DevNull)
			return cmd.Run()
		}
		must(b, run("init", "--quiet"))
		must(b, run("config", "core.ignorecase", strconv.FormatBool(c.IgnoreCase)))
		lay(b, dir, &c.Question)
		if ignored := run("check-ignore", "--no-index", "--quiet", "--", "./"+c.Path) == nil; ignored != c.Expected.Positive() {
			b.Fatalf("the baseline answers %t to %s", ignored, c.AppendJSON(nil))
		}
		must(b, os.RemoveAll(dir))
	}
	return time.Since(began) / time.Duration(len(cases))
}

func lay(b *testing.B, dir string, q *corpus.Question) {
	for name, rules := range q.RuleFiles() {
		must(b, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(b, os.WriteFile(filepath.Join(dir, name), rules, 0o600))
	}
	candidate := filepath.Join(dir, q.Path)
	must(b, os.MkdirAll(filepath.Dir(candidate), 0o700))
	switch {
	case q.CandidateIsDir:
		must(b, os.MkdirAll(candidate, 0o700))
	case q.CandidateIsSymlink:
		must(b, os.Symlink(dir, candidate))
	default:
		file, err := os.OpenFile(candidate, os.O_CREATE, 0o600)
		must(b, err)
		must(b, file.Close())
	}
}

func pinnedGit(b *testing.B) string {
	installed, err := (&provision.Cache{Dir: testenv.CacheDir(b)}).Find(registry.All().Oracles()[0])
	if err != nil {
		testenv.Missing(b, err)
	}
	return installed.Artifact
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
