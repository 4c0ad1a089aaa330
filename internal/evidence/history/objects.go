package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-git/go-billy/v5"
	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/storage/filesystem"
	"github.com/go-git/go-git/v5/storage/filesystem/dotgit"
)

// openObjects opens an object folder, and all that it borrows from. go-git
// follows only absolute alternates, and none of them for a short hash.
func openObjects(dir string) (all []*filesystem.ObjectStorage) {
	shared := cache.NewObjectLRUDefault()
	for _, dir := range withAlternates(nil, dir) {
		folder := &objectFolder{osfs.New(dir), map[string]string{}}
		all = append(all, filesystem.NewObjectStorage(dotgit.New(folder), shared))
	}
	return all
}

// withAlternates adds an object folder to a list, and then those that it names.
func withAlternates(dirs []string, dir string) []string {
	if actual, err := filepath.EvalSymlinks(dir); err == nil {
		dir = actual
	}
	if slices.Contains(dirs, dir) {
		return dirs
	}
	dirs = append(dirs, dir)
	list, _ := os.ReadFile(filepath.Join(dir, "info", "alternates")) // most have none
	for line := range strings.SplitSeq(string(list), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		if unquoted, err := strconv.Unquote(line); err == nil {
			line = unquoted
		}
		if !filepath.IsAbs(line) {
			line = filepath.Join(dir, line)
		}
		dirs = withAlternates(dirs, line)
	}
	return dirs
}

func (r *repository) EncodedObject(kind plumbing.ObjectType, hash plumbing.Hash) (plumbing.EncodedObject, error) {
	for _, storage := range r.objects {
		if found, err := storage.EncodedObject(kind, hash); !errors.Is(err, plumbing.ErrObjectNotFound) {
			return found, err
		}
	}
	return nil, plumbing.ErrObjectNotFound
}

func (r *repository) HashesWithPrefix(prefix []byte) (hashes []plumbing.Hash, err error) {
	for _, storage := range r.objects {
		found, err := storage.HashesWithPrefix(prefix)
		if err != nil {
			return nil, err
		}
		hashes = append(hashes, found...)
	}
	return hashes, nil
}

func (r *repository) Close() (err error) {
	for _, storage := range r.objects {
		err = errors.Join(err, storage.Close())
	}
	return err
}

// objectFolder shows one folder as go-git expects it: as "objects", without
// alternates, and with each pack called pack-HASH. Git takes any name, and its
// maintenance writes loose-HASH.
type objectFolder struct {
	billy.Filesystem
	packs map[string]string // the names on disk, by those shown
}

func (f *objectFolder) onDisk(path string) string {
	dir, name := filepath.Split(strings.TrimPrefix(path, "objects"))
	if actual, renamed := f.packs[name]; renamed {
		name = actual
	}
	return filepath.Join(".", dir, name)
}

func (f *objectFolder) Open(path string) (billy.File, error) {
	if filepath.Base(path) == "alternates" {
		return nil, fs.ErrNotExist
	}
	return f.Filesystem.Open(f.onDisk(path))
}

func (f *objectFolder) Stat(path string) (fs.FileInfo, error) {
	return f.Filesystem.Stat(f.onDisk(path))
}

func (f *objectFolder) ReadDir(path string) ([]fs.FileInfo, error) {
	entries, err := f.Filesystem.ReadDir(f.onDisk(path))
	for i, entry := range entries {
		// A name with a dot first is a pack that Git is still writing.
		if name := entry.Name(); filepath.Base(path) == "pack" && name[0] != '.' && strings.Contains(name, "-") {
			shown := "pack" + name[strings.LastIndex(name, "-"):]
			f.packs[shown], entries[i] = name, renamed{entry, shown}
		}
	}
	return entries, err
}

type renamed struct {
	fs.FileInfo
	name string
}

func (r renamed) Name() string { return r.name }
