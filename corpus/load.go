package corpus

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// StdinName is the file name of cases that were read from standard input.
const StdinName = "<stdin>"

//go:embed cases/*.jsonl
var shipped embed.FS

// Shipped returns the corpus that is built into this module.
func Shipped() (*Corpus, error) {
	names, err := fs.Glob(shipped, "cases/*.jsonl")
	if err != nil {
		return nil, err
	}
	c := new(Corpus)
	for _, name := range names {
		if err := c.readOpened(File{Name: path.Base(name)}, func() (fs.File, error) { return shipped.Open(name) }); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Load reads files, and folders of .jsonl files, recursively and in sorted
// order. With no path it returns the shipped corpus. Bad records are Problems
// of the corpus; it is an error if a file cannot be read or no case is found.
func Load(paths ...string) (*Corpus, error) { return LoadWithStdin(nil, paths...) }

// LoadWithStdin is Load, with the path "-" standing for stdin.
func LoadWithStdin(stdin io.Reader, paths ...string) (*Corpus, error) {
	if len(paths) == 0 {
		return Shipped()
	}
	files, err := findFiles(paths, stdin != nil)
	if err != nil {
		return nil, err
	}
	c := new(Corpus)
	for _, file := range files {
		if file.Path == "" {
			err = c.Read(file.Name, "", stdin)
		} else {
			err = c.readOpened(file, func() (fs.File, error) { return os.Open(file.Path) })
		}
		if err != nil {
			return nil, err
		}
	}
	if len(c.Cases) == 0 {
		return nil, fmt.Errorf("%s: no case at all; a corpus is .jsonl files with one record on each line", strings.Join(paths, ", "))
	}
	return c, nil
}

func (c *Corpus) readOpened(file File, open func() (fs.File, error)) error {
	r, err := open()
	if err != nil {
		return plainly(err)
	}
	defer r.Close()
	return c.Read(file.Name, file.Path, r)
}

// IsTopicFile reports whether a file of this name, found in a corpus folder, is
// part of the corpus. The side files of macOS and Emacs are not.
func IsTopicFile(name string) bool {
	return strings.EqualFold(path.Ext(name), ".jsonl") && !strings.HasPrefix(name, "._") && !strings.HasPrefix(name, ".#")
}

// findFiles gives every file a Name of its own, and lists a path only once.
func findFiles(paths []string, hasStdin bool) ([]File, error) {
	var files []File
	for _, p := range paths {
		if p == "-" && hasStdin {
			files = append(files, File{Name: StdinName})
			continue
		}
		info, err := os.Stat(p)
		if err != nil {
			return nil, plainly(err)
		}
		if !info.IsDir() {
			files = append(files, File{Name: filepath.Base(p), Path: p})
			continue
		}
		found, err := findInFolder(p, "", []fs.FileInfo{info})
		if err != nil {
			return nil, plainly(err)
		}
		slices.SortFunc(found, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
		files = append(files, found...)
	}
	listed, uses := map[string]bool{}, map[string]int{}
	files = slices.DeleteFunc(files, func(file File) bool {
		absolute, _ := filepath.Abs(file.Path) // on failure, the file cannot be opened either
		if listed[absolute] {
			return true
		}
		listed[absolute] = true
		uses[file.Name]++
		return false
	})
	for i, file := range files {
		if uses[file.Name] > 1 {
			files[i].Name = filepath.ToSlash(file.Path)
		}
	}
	return files, nil
}

// findInFolder follows symbolic links, except back into a folder above.
func findInFolder(dir, prefix string, above []fs.FileInfo) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		full := filepath.Join(dir, entry.Name())
		info, err := os.Stat(full)
		switch {
		case err != nil && IsTopicFile(entry.Name()):
			return nil, err
		case err != nil, entry.Name() == ".git":
		case info.IsDir() && !slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
			found, err := findInFolder(full, prefix+entry.Name()+"/", append(above, info))
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		case !info.IsDir() && IsTopicFile(entry.Name()):
			files = append(files, File{Name: prefix + entry.Name(), Path: full})
		}
	}
	return files, nil
}

// plainly drops the name of the system call from a file error.
func plainly(err error) error {
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		return fmt.Errorf("%s: %w", pathErr.Path, pathErr.Err)
	}
	return err
}
