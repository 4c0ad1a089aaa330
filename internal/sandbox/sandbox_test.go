//go:build unix

package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func scratch(t *testing.T) string {
	base := t.TempDir()
	t.Setenv("TMPDIR", base)
	return base
}

func used(t *testing.T) *Sandbox {
	s := new(Sandbox)
	must(s.Empty())
	t.Cleanup(func() { s.Close() })
	return s
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// listing spells a work tree as ls -F would, with each file's content.
func listing(dir string) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case name == ".git":
			return fs.SkipDir
		case entry.IsDir():
			names = append(names, name+"/")
		case entry.Type() == fs.ModeSymlink:
			names = append(names, name+"@")
		default:
			names = append(names, name+"="+string(must(os.ReadFile(filepath.Join(dir, name)))))
		}
		return nil
	})
	return names
}

func TestCloseLeavesNothing(t *testing.T) {
	base := scratch(t)
	if err := new(Sandbox).Close(); err != nil {
		t.Error(err)
	}
	s := used(t)
	must(s.Prepare(&corpus.Question{Path: "a/b", CandidateIsSymlink: true}))
	if err := s.Close(); err != nil || len(listing(base)) > 0 {
		t.Errorf("%v; left %q", err, listing(base))
	}
}

func TestOnlyAbandonedSandboxesAreSwept(t *testing.T) {
	base := scratch(t)
	live, killed := used(t), used(t)
	killed.lock.Close() // as the kernel does
	starting, other := must(os.MkdirTemp(base, prefix)), must(os.MkdirTemp(base, "other"))
	used(t)
	if exists(killed.dir) || !exists(must(live.Empty())) || !exists(starting) || !exists(other) {
		t.Errorf("left %q", listing(base))
	}
}

func TestAnUnusablePlaceIsOneMessage(t *testing.T) {
	base := filepath.Join(scratch(t), "absent")
	t.Setenv("TMPDIR", base)
	_, err := new(Sandbox).Prepare(&corpus.Question{Path: "a"})
	if err == nil || err.Error() != "creating the sandbox in "+base+": no such file or directory (TMPDIR chooses another place)" {
		t.Errorf("got %v", err)
	}
}

func TestPrepare(t *testing.T) {
	scratch(t)
	r := must(used(t).Prepare(&corpus.Question{
		Path: "d/e/f", IgnoreRules: []string{"a\r", `\x41`}, ExcludeRules: []string{"x"}, IgnoreCase: true,
		NestedRules: []corpus.NestedRules{{Directory: "d", Rules: []string{"!b"}}},
	}))
	if got := listing(r.Dir); !slices.Equal(got, []string{".gitignore=a\r\n\\x41\n", "d/", "d/.gitignore=!b\n", "d/e/", "d/e/f="}) {
		t.Errorf("got %q", got)
	}
	if got := listing(filepath.Join(r.Dir, ".git")); !slices.Contains(got, "info/exclude=x\n") || !strings.Contains(strings.Join(got, ""), "ignorecase = true") {
		t.Errorf("got %q", got)
	}
}

// The check of the question is the first guard, and this is the second.
func TestARepositoryWritesNothingOutside(t *testing.T) {
	base := scratch(t)
	s := used(t)
	for _, path := range []string{"../../../x", filepath.Join(base, "x")} {
		r := must(s.NewRepository(false))
		q := &corpus.Question{Path: path, CandidateIsDir: true}
		if r.lay(q, "") == nil || r.Tree("").Fill(q) == nil || exists(filepath.Join(base, "x")) {
			t.Errorf("%s was laid out", path)
		}
	}
}
