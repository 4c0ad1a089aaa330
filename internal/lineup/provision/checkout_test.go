package provision_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup/provision"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

// A crate with fast-glob's interface, which builds in a moment.
const (
	manifest = "[package]\nname = \"fast-glob\"\nversion = \"7.0.0\"\nedition = \"2021\"\n"
	library  = `pub struct Error { pub index: usize }
impl Error { pub fn to_string(&self) -> String { String::new() } }
pub fn validate(_: &[u8]) -> Result<(), Error> { Ok(()) }
pub fn glob_match(_: &[u8], _: Vec<u8>) -> bool { 1 == 1 }
`
)

func TestACheckoutNeverAnswersFromAStaleBuild(t *testing.T) {
	if _, err := exec.LookPath("cargo"); err != nil {
		testenv.Missing(t, err)
	}
	checkout, cache := filepath.Join(t.TempDir(), "my checkout"), provision.Cache{Dir: t.TempDir()}
	t.Setenv("GLOBORACLE_CACHE", cache.Dir)
	t.Setenv("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
	// Every file has one time, so only its content can show a change.
	write := func(name, content string) {
		path, then := filepath.Join(checkout, name), time.Unix(1e9, 0)
		for _, err := range []error{os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644), os.Chtimes(path, then, then)} {
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	answers := func(want bool) {
		t.Helper()
		m := testenv.Subject(t, "fast-glob@"+checkout)
		reply := oracles.Ask(t.Context(), m.Adapter, []*corpus.Question{{Kind: corpus.Matcher}})[0]
		if !corpus.Verdict(want).Admits(reply.Answer) || m.Version != "7.0.0" {
			t.Fatalf("version %s replies %+v, want %v", m.Version, reply, want)
		}
	}
	write("Cargo.toml", manifest)
	write("src/lib.rs", library)
	answers(true)
	write("src/lib.rs", strings.Replace(library, "1 == 1", "1 == 2", 1))
	answers(false)

	ref, err := registry.Parse("fast-glob@" + checkout)
	if err != nil {
		t.Fatal(err)
	}
	write("corpus/new.jsonl", "{}")
	if _, err := cache.Find(ref); err != nil {
		t.Errorf("a file that is not compiled costs a build: %v", err)
	}
	for _, name := range []string{"build.rs", "Cargo.toml"} {
		write(name, "\n")
		if _, err := cache.Find(ref); err == nil || !strings.Contains(err.Error(), name+" has changed") {
			t.Errorf("after a change to %s: %v", name, err)
		}
	}
}
