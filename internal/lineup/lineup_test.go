//go:build unix

package lineup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

// open opens the words with an empty cache.
func open(t *testing.T, options Options, choose func(registry.Registry, string) (Choice, error), words ...string) []*oracles.Implementation {
	t.Helper()
	t.Setenv("GLOBORACLE_CACHE", t.TempDir())
	l, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	choices := make([]Choice, len(words))
	for i, word := range words {
		if choices[i], err = choose(registry.All(), word); err != nil {
			t.Fatal(err)
		}
	}
	return l.Open(t.Context(), choices...)
}

func state(m *oracles.Implementation) string {
	switch {
	case m.Fault != nil:
		return "broken: " + m.Fault.Error()
	case m.Unavailable != nil:
		return "absent: " + m.Unavailable.Error()
	}
	return fmt.Sprintf("%s %s, confirmed: %t", m.Name, m.Version, m.Confirm != nil)
}

func wantState(t *testing.T, m *oracles.Implementation, prefix, part string) {
	t.Helper()
	if got := state(m); !strings.HasPrefix(got, prefix) || !strings.Contains(got, part) || (m.Adapter == nil) != (m.Problem() != nil) {
		t.Errorf("got %q, want %q with %q", got, prefix, part)
	}
}

func gitThatSays(t *testing.T, line string) string {
	path := filepath.Join(t.TempDir(), "git")
	if err := os.WriteFile(path, []byte("#!/bin/sh\necho '"+line+"'\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFindingGit(t *testing.T) {
	for line, want := range map[string][2]string{
		"git version 2.52.0":     {"git 2.52.0, confirmed: true"},
		"git version 2.60.1":     {"git 2.60.1"},
		"git version 2.52.0.rc2": {"absent", "is Git 2.52.0-rc2, and the oracle must be 2.52.0 or newer"},
	} {
		path := gitThatSays(t, line)
		t.Setenv("PATH", "")
		wantState(t, open(t, Options{Git: path}, Oracle, "git")[0], want[0], want[1])
		t.Setenv("PATH", filepath.Dir(path))
		wantState(t, open(t, Options{}, Oracle, "git")[0], want[0], want[1])
	}
	wantState(t, open(t, Options{Git: gitThatSays(t, "hello")}, Oracle, "git")[0], "broken", "not what git --version prints")
	wantState(t, open(t, Options{Git: "/absent/git"}, Oracle, "git")[0], "absent", "no Git at /absent/git")
}

func TestIsolationNeedsNoConfirming(t *testing.T) {
	options := Options{Git: gitThatSays(t, "git version 2.52.0"), Isolate: true}
	wantState(t, open(t, options, Oracle, "git")[0], "git 2.52.0, confirmed: false", "")
}

func TestAVersionThatIsAskedForIsNeverReplaced(t *testing.T) {
	path := gitThatSays(t, "git version 2.40.0")
	t.Setenv("PATH", filepath.Dir(path))
	opened := open(t, Options{Git: path}, Subject, "git@2.40.0", "git@2.41.0", "go-git@1.0.0", "zlob")
	wantState(t, opened[0], "git@2.40.0 2.40.0", "")
	wantState(t, opened[1], "absent", "setup git@2.41.0")
	wantState(t, opened[2], "absent", "compiled into globoracle")
	wantState(t, opened[3], "absent", "setup zlob")
}

func TestCommandsAreNamedApart(t *testing.T) {
	const greeter = `echo '{"protocol":1,"name":"twin","version":"3","kinds":["ignore"]}'`
	opened := open(t, Options{}, Command, greeter, greeter, "/absent/twin --flag")
	wantState(t, opened[0], "twin 3", "")
	wantState(t, opened[1], "twin#2 3", "")
	wantState(t, opened[2], "broken", "/absent/twin --flag did not start")
}
