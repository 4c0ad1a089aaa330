//go:build unix

package provision

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestVersionsAreReleasesOldestFirst(t *testing.T) {
	const builds = `[{"version":"1.10.0"},{"version":"2.0.0rc1"},{"version":"1.9.0"},{"version":"1.10.0"}]`
	const index = "\x03\x02\x00\x00\x00etag\x00" +
		"1.10.0\x00{\"vers\":\"1.10.0\",\"yanked\":false}\x00" + "1.9.0\x00{\"vers\":\"1.9.0\"}\x00" +
		"1.9.1\x00{\"vers\":\"1.9.1\",\"yanked\":true}\x00" + "2.0.0-rc.1\x00{\"vers\":\"2.0.0-rc.1\"}\x00"
	crate := func(path string) func(stand) {
		return func(s stand) {
			s.t.Setenv("CARGO_HOME", s.bin)
			s.rust(pinnedRust, "")
			stale := filepath.Join(cargoRegistry("index"), "once-used", ".cache", path)
			must(s.t, writeFile(stale, []byte(`{"vers":"1.9.1"}`)))
			must(s.t, os.Chtimes(stale, time.Unix(1e9, 0), time.Unix(1e9, 0)))
			must(s.t, writeFile(filepath.Join(cargoRegistry("index"), "mirror", ".cache", path), []byte(index)))
		}
	}
	for _, test := range []struct {
		word   string
		client func(stand)
	}{
		{"git", func(s stand) { s.program("micromamba", `echo '{"query":{},"result":{"pkgs":`+builds+`}}'`) }},
		{"git", func(s stand) { s.program("conda", `echo '{"git":`+builds+`}'`) }},
		{"zlob", crate("zl/ob/zlob")},
		{"ripgrep", crate("ig/no/ignore")},
		{"pathspec", func(s stand) {
			s.versioned("python3", "3.11.0", `echo 'pathspec (1.10.0)'; echo 'Available versions: 2.0.0b1, 1.10.0, 1.9.0'`)
		}},
		{"picomatch", func(s stand) {
			s.versioned("node", "v20.0.0", "")
			s.program("npm", `echo '["1.10.0", "1.9.0", "2.0.0-beta.1"]'`)
		}},
	} {
		t.Run(test.word, func(t *testing.T) {
			s := newStand(t)
			test.client(s)
			got, err := s.Versions(t.Context(), ref(t, test.word).Spec)
			if want := []string{"1.9.0", "1.10.0"}; err != nil || !slices.Equal(got, want) {
				t.Errorf("got %v, %v; want %v", got, err, want)
			}
		})
	}
}

func TestNoVersionsIsAnError(t *testing.T) {
	s := newStand(t)
	for script, want := range map[string]string{
		`echo '{"result":{"pkgs":[]}}'`: "the registry has none",
		`echo offline >&2; exit 1`:      "offline",
		`echo '<html>'`:                 "invalid character",
	} {
		s.program("micromamba", script)
		_, err := s.Versions(t.Context(), ref(t, "git").Spec)
		wantError(t, err, "listing the releases of git", want)
	}
	_, err := s.Versions(t.Context(), ref(t, "go-git").Spec)
	wantError(t, err, "is compiled into globoracle")
}
