//go:build unix

package provision

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// builds is a cargo's script, whose adapter holds the path of the rustc that it saw.
const builds = `[ "$1" = build ] || exit 0; mkdir -p "$6/release"; command -v rustc >"$6/release/adapter"; chmod +x "$6/release/adapter"`

// offerRust has micromamba install a Rust that builds.
func (s stand) offerRust() {
	s.program("pinned", builds)
	s.micromamba(`echo ran >>"$BIN/runs"; cp "$BIN/pinned" "$5/bin/cargo"; cp "$BIN/pinned" "$5/bin/rustc"`)
}

func TestRustIsFetchedOnceAndOnlyIfTheHostsDoesNotServe(t *testing.T) {
	const asksForLater = `[ "$1" = metadata ] && echo '{"packages":[{"name":"ignore","rust_version":"1.91"}]}'`
	for name, test := range map[string]struct {
		host func(stand)
		why  string
	}{
		"serves":  {func(s stand) { s.rust("1.85.0", builds) }, ""},
		"missing": {func(stand) {}, "there is no cargo on PATH"},
		"old":     {func(s stand) { s.rust("1.84.1", builds) }, "the cargo on PATH is 1.84.1, not >= 1.85"},
		"a shim":  {func(s stand) { s.program("cargo", "exit 1") }, "the cargo on PATH does not work"},
		"old for the crate": {
			func(s stand) { s.rust("1.90.0", asksForLater) }, "the rustc on PATH is 1.90.0, and ignore asks for 1.91",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, log := newStand(t), new(bytes.Buffer)
			s.Log = log
			s.offerRust()
			test.host(s)
			s.mustInstall("globset")
			rustc, err := os.ReadFile(s.mustInstall("ripgrep").Artifact)
			must(t, err)
			bin, runs := s.bin, ""
			if test.why != "" {
				bin, runs = filepath.Join(s.toolchainFolder(rustToolchain()), "env", "bin"), "ran\n"
				before, _, _ := strings.Cut(log.String(), "installing from conda-forge")
				if !strings.Contains(before, test.why) || !strings.Contains(before, "GB on disk") {
					t.Errorf("before it fetched, it said %q", before)
				}
			}
			if filepath.Dir(string(rustc)) != bin || filepath.SplitList(s.Path())[0] != bin || s.wrote("runs") != runs {
				t.Errorf("built with %s after the fetches %q, and Path is %s; want %s", rustc, s.wrote("runs"), s.Path(), bin)
			}
		})
	}
}

func TestABuildThatFailsForAnotherCauseFetchesNoRust(t *testing.T) {
	s := newStand(t)
	s.offerRust()
	s.rust("1.90.0", `[ "$1" = metadata ] && echo '{"packages":[{"name":"ignore","rust_version":"1.90"}]}'`)
	_, err := s.install("ripgrep")
	if wantError(t, err, "building with cargo"); s.wrote("runs") != "" {
		t.Error("it fetched Rust")
	}
}

func TestWithNoCondaAndNoPythonBothAreNamed(t *testing.T) {
	_, err := newStand(t).install("picomatch")
	wantError(t, err, "there is no node on PATH", "install micromamba, mamba or conda, or else Python >= 3.10")
}

func TestZigOfAnotherSeriesIsFetchedOnce(t *testing.T) {
	s := newStand(t)
	s.versioned("zig", "0.15.2", "exit 1")
	s.versioned("python3", "3.10.0", `echo ran >>"$BIN/runs"; mkdir -p "$9/ziglang"; cp "$BIN/zig" "$9/ziglang/"`)
	for range 2 {
		must(t, s.errand(func(j *job) error {
			zig, err := j.zig(t.Context(), "0.16.0")
			if !strings.HasPrefix(zig.program, s.Dir) {
				t.Errorf("it chose %s", zig.program)
			}
			return err
		}))
	}
	if runs := s.wrote("runs"); runs != "ran\n" {
		t.Errorf("pip's runs: %q, want one", runs)
	}
}
