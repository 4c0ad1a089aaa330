//go:build unix

package provision

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// stand is a cache, and a folder of stand-ins for package managers that leads PATH.
type stand struct {
	*Cache
	t   *testing.T
	bin string
}

func newStand(t *testing.T) stand {
	s := stand{Cache: &Cache{Dir: filepath.Join(t.TempDir(), "cache"), Log: io.Discard}, t: t, bin: t.TempDir()}
	t.Setenv("PATH", s.bin+":"+os.Getenv("PATH"))
	t.Setenv("BIN", s.bin)
	return s
}

func (s stand) program(name, script string) {
	must(s.t, os.WriteFile(filepath.Join(s.bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
}

// micromamba installs an empty "git" in its prefix, and then runs the script.
func (s stand) micromamba(script string) {
	s.program("micromamba", `mkdir -p "$5/bin"; : >"$5/bin/git"; chmod +x "$5/bin/git"; `+script)
}

func (s stand) install(word string) (*Installed, error) {
	return s.Install(s.t.Context(), ref(s.t, word))
}

func (s stand) mustInstall(word string) *Installed {
	installed, err := s.install(word)
	must(s.t, err)
	return installed
}

func ref(t *testing.T, word string) registry.Ref {
	r, err := registry.Parse(word)
	must(t, err)
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error %v, want one with %q", err, part)
		}
	}
}

func TestSetupsAtOnceInstallOnce(t *testing.T) {
	s := newStand(t)
	s.micromamba(`echo ran >>"$BIN/runs"; sleep 0.2`)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if _, err := s.install("git"); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if runs, _ := os.ReadFile(filepath.Join(s.bin, "runs")); string(runs) != "ran\n" {
		t.Errorf("the package manager's runs: %q, want one", runs)
	}
}

func TestAnInterruptedSetupIsNeverTakenForWhole(t *testing.T) {
	s, git := newStand(t), ref(t, "git")
	s.micromamba(`: >"$BIN/started"; sleep 60`)
	ctx, interrupt := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		_, err := s.Install(ctx, git)
		done <- err
	}()
	for _, err := os.Stat(filepath.Join(s.bin, "started")); err != nil; _, err = os.Stat(filepath.Join(s.bin, "started")) {
		select {
		case err := <-done:
			t.Fatalf("it ended by itself: %v", err)
		case <-time.After(5 * time.Millisecond):
		}
	}
	// This is also what a setup that is killed outright leaves.
	if _, err := s.Find(git); !errors.Is(err, ErrNotInstalled) {
		t.Errorf("while it is half done: %v", err)
	}
	interrupt()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("the interrupted setup: %v", err)
	}
	if _, err := os.Stat(s.folder(git)); err == nil {
		t.Error("its folder is still there")
	}
	s.micromamba("")
	s.mustInstall("git")
}

func TestSetupClearsWhatAKilledOneLeft(t *testing.T) {
	s := newStand(t)
	s.micromamba("")
	left := filepath.Join(s.folder(ref(t, "git")), "env", "half")
	must(t, writeFile(left, nil))
	s.mustInstall("git")
	if _, err := os.Stat(left); err == nil {
		t.Errorf("%s is still there", left)
	}
}

func TestAFullCacheIsOnlyRead(t *testing.T) {
	s := newStand(t)
	s.micromamba("")
	s.mustInstall("git")
	lock := s.folder(ref(t, "git")) + ".lock"
	must(t, os.Remove(lock))
	must(t, os.Chmod(s.Dir, 0o555))
	defer func(dir string) { must(t, os.Chmod(dir, 0o755)) }(s.Dir)
	s.mustInstall("git")
	if _, err := os.Stat(lock); err == nil {
		t.Error("setup wrote to the cache")
	}
	if os.Getuid() == 0 { // root writes anywhere but beneath a file
		s.Cache = &Cache{Dir: filepath.Join(s.bin, "micromamba", "cache"), Log: io.Discard}
	}
	_, err := s.install("git@2.51.2")
	wantError(t, err, "cannot write to the cache", "GLOBORACLE_CACHE")
}

func TestDamageIsAnErrorThatSetupRepairs(t *testing.T) {
	s, git := newStand(t), ref(t, "git")
	s.micromamba("")
	artifact, record := s.mustInstall("git").Artifact, filepath.Join(s.folder(git), installedName)
	for name, damage := range map[string]func() error{
		"changed program": func() error { return writeFile(artifact, []byte("x")) },
		"missing program": func() error { return os.Remove(artifact) },
		"cut record":      func() error { return os.Truncate(record, 20) },
		"empty record":    func() error { return os.Truncate(record, 0) },
		"later record":    func() error { return writeFile(record, []byte(`{"schema":"globoracle/installed/v2"}`)) },
	} {
		must(t, damage())
		_, err := s.Find(git)
		if wantError(t, err, "is damaged", "globoracle setup git"); errors.Is(err, ErrNotInstalled) {
			t.Errorf("%s passes for a mere gap", name)
		}
		s.mustInstall("git")
	}
}

func TestACrateWithTheWrongHashIsNotBuilt(t *testing.T) {
	s, zlob, home := newStand(t), ref(t, "zlob"), t.TempDir()
	s.program("cargo", "")
	t.Setenv("CARGO_HOME", home)
	must(t, writeFile(filepath.Join(home, "registry", "cache", "index", "zlob-"+zlob.Pin+".crate"), []byte("other bytes")))
	_, err := s.install("zlob")
	wantError(t, err, "has the SHA-256", "and the pin is")
	if _, err := s.Find(zlob); !errors.Is(err, ErrNotInstalled) {
		t.Errorf("afterwards: %v", err)
	}
}

func TestThePinIsHeldToItsLockFile(t *testing.T) {
	s := newStand(t)
	const record = `echo "$*" >"$BIN/args"; exit 1`
	s.program("cargo", record)
	s.program("npm", record)
	s.program("node", `echo "$0"`)
	s.program("python3", `[ "$1" = -m ] || exec echo "$0"; `+record)
	for word, want := range map[string]string{
		"ripgrep": "--locked", "pathspec": "--require-hashes", "picomatch": "ci --ignore-scripts",
		"pathspec@0.12.1": "pathspec==0.12.1", "picomatch@2.3.1": "picomatch@2.3.1 --ignore-scripts",
	} {
		_, err := s.install(word)
		wantError(t, err, "exit status 1")
		if args, _ := os.ReadFile(filepath.Join(s.bin, "args")); !strings.Contains(string(args), want) {
			t.Errorf("%s was installed with %q, want %q", word, args, want)
		}
	}
}

func TestAnInterpreterThatChangesOrGoesIsNamed(t *testing.T) {
	s, picomatch := newStand(t), ref(t, "picomatch")
	behindShim := filepath.Join(s.bin, "node-20")
	s.program("npm", "")
	s.program("node", `echo "$BIN/node-20"`)
	s.program("node-20", "echo v20.0.0")
	if command := s.mustInstall("picomatch").Command; command[0] != behindShim {
		t.Errorf("the command is %q", command)
	}
	s.program("node-20", "echo v22.0.0")
	_, err := s.Find(picomatch)
	wantError(t, err, behindShim+" has changed from v20.0.0 to v22.0.0", "globoracle setup picomatch")
	s.mustInstall("picomatch")
	must(t, os.Remove(behindShim))
	_, err = s.Find(picomatch)
	wantError(t, err, behindShim+" is gone", "globoracle setup picomatch")
}
