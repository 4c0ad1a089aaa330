//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withOldFile makes a scratch folder the current one, with a file f that holds "old".
func withOldFile(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("f", []byte("old"), 0o644))
}

// wantContent also checks that no temporary file is left beside the file.
func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.20q, %v; want %q", path, got, err, want)
	}
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".*")); len(left) > 0 {
		t.Errorf("left behind: %q", left)
	}
}

func TestWriteKeepsTheMode(t *testing.T) {
	withOldFile(t)
	for _, mode := range []fs.FileMode{0o600, 0o666, 0o755} {
		must(t, os.Chmod("f", mode))
		must(t, Write("f", []byte(mode.String())))
		wantContent(t, "f", mode.String())
		if info, err := os.Stat("f"); err != nil || info.Mode() != mode {
			t.Errorf("got %v, %v; want %v", info, err, mode)
		}
	}
}

func TestANewFileHonoursTheUmask(t *testing.T) {
	withOldFile(t)
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, Write("g", nil))
	if info, err := os.Stat("g"); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestWriteGoesThroughLinks(t *testing.T) {
	withOldFile(t)
	must(t, os.MkdirAll("a/b", 0o755))
	for link, to := range map[string]string{"direct": "f", "chained": "direct", "dangling": "a/new", "folder": "a/b", "a/b/up": "../sibling", "loop": "loop"} {
		must(t, os.Symlink(to, link))
	}
	for link, file := range map[string]string{"direct": "f", "chained": "f", "dangling": "a/new", "folder/up": "a/sibling"} {
		must(t, Write(link, []byte(link)))
		wantContent(t, file, link)
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s is no longer a link: %v", link, err)
		}
	}
	if err := Write("loop", nil); err == nil || !strings.Contains(err.Error(), "symbolic links") {
		t.Errorf("got %v", err)
	}
}

func TestAFailedProducerLeavesTheOldFile(t *testing.T) {
	withOldFile(t)
	err := Stream("f", func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		must(t, err)
		if got, _ := os.ReadFile("f"); string(got) != "old" {
			t.Error("a reader can see the unfinished file")
		}
		_, err = os.ReadFile("input")
		return err
	})
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "writing f: open input: ") {
		t.Errorf("got %v", err)
	}
	wantContent(t, "f", "old")
}

func TestErrorsNameTheFileOnce(t *testing.T) {
	withOldFile(t)
	for path, cause := range map[string]error{"missing/f": syscall.ENOENT, "f/g": syscall.ENOTDIR, ".": syscall.EISDIR} {
		wantFailure(t, Write(path, nil), path, cause)
	}
}

func wantFailure(t *testing.T, err error, path string, cause error) {
	t.Helper()
	if want := fmt.Sprintf("writing %s: %v", path, cause); !errors.Is(err, cause) || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestReplace(t *testing.T) {
	withOldFile(t)
	wantFailure(t, Replace("f", []byte("other"), []byte("new")), "f", ErrChanged)
	wantContent(t, "f", "old")
	wantFailure(t, Replace("deleted", []byte("old"), []byte("new")), "deleted", ErrChanged)
	for path, old := range map[string]string{"f": "old", "g": ""} {
		must(t, Replace(path, []byte(old), []byte("new")))
		wantContent(t, path, "new")
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	withOldFile(t)
	must(t, CheckWritable("f"))
	must(t, os.Chmod("f", 0o444))
	wantFailure(t, Write("f", nil), "f", ErrReadOnly)
	wantFailure(t, Replace("f", []byte("old"), nil), "f", ErrReadOnly)
	if err := CheckWritable("f"); !errors.Is(err, ErrReadOnly) {
		t.Errorf("got %v", err)
	}
	wantContent(t, "f", "old")
}

func TestWriteKeepsTheOwner(t *testing.T) {
	withOldFile(t)
	const user, group, mode = 1234, 5678, fs.ModeSetgid | 0o750
	if err := os.Chown("f", user, group); err != nil {
		t.Skip("only root can give a file away:", err)
	}
	must(t, os.Chmod("f", mode))
	must(t, Write("f", []byte("new")))
	info, err := os.Stat("f")
	must(t, err)
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != user || stat.Gid != group || info.Mode() != mode {
		t.Errorf("got %d:%d and %v", stat.Uid, stat.Gid, info.Mode())
	}
}
