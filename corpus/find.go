package corpus

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// IsTopicFile reports whether a file of this name, found in a corpus folder, is
// part of the corpus. The side files of macOS and Emacs are not.
func IsTopicFile(name string) bool {
	return strings.EqualFold(path.Ext(name), ".jsonl") && !strings.HasPrefix(name, "._") && !strings.HasPrefix(name, ".#")
}

var backup = regexp.MustCompile(`(~|\.(bak|orig|rej))$`)

// isStray reports whether a file that is no topic file seems meant to be one.
// Our other JSON files all name their schema, and a backup is meant to be left out.
func isStray(name string) bool {
	base := strings.ToLower(filepath.Base(name))
	if !strings.Contains(base, "json") || strings.ContainsAny(base[:1], ".#") || backup.MatchString(base) {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 64<<10)) // what cannot be read holds no record
	has := func(key string) bool { return bytes.Contains(head, []byte(`"`+key+`"`)) }
	return has("id") && has("source") && !has("schema")
}

// finder lists the files of a corpus.
type finder struct{ strays []string }

// findFiles gives every file a Name of its own, and lists a path only once.
func (f *finder) findFiles(paths []string, hasStdin bool) ([]File, error) {
	var files []File
	for _, p := range paths {
		if p == "-" && hasStdin {
			files = append(files, File{Name: StdinName})
			continue
		}
		found, err := f.findAt(p)
		if err != nil {
			return nil, plainly(err)
		}
		files = append(files, found...)
	}
	listed := map[string]bool{}
	files = slices.DeleteFunc(files, func(file File) bool {
		absolute, _ := filepath.Abs(file.Path) // on failure, the file cannot be opened either
		again := listed[absolute]
		listed[absolute] = true
		return again
	})
	nameApart(files)
	return files, nil
}

// nameApart names colliding files by their paths. A path may in turn collide
// with a third file's name.
func nameApart(files []File) {
	for renamed := true; renamed; {
		renamed = false
		uses := map[string]int{}
		for _, file := range files {
			uses[file.Name]++
		}
		for i, file := range files {
			if name := filepath.ToSlash(file.Path); uses[file.Name] > 1 && name != "" && name != file.Name {
				files[i].Name, renamed = name, true
			}
		}
	}
}

func (f *finder) findAt(p string) ([]File, error) {
	info, err := os.Stat(p)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []File{{Name: filepath.Base(p), Path: p}}, nil
	}
	files, err := f.findInFolder(p, "", []fs.FileInfo{info})
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return files, err
}

// findInFolder follows symbolic links, except back into a folder above.
func (f *finder) findInFolder(dir, prefix string, above []fs.FileInfo) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		full, isTopic := filepath.Join(dir, entry.Name()), IsTopicFile(entry.Name())
		info, err := os.Stat(full)
		switch {
		case entry.Name() == ".git":
		case err != nil && (isTopic || entry.IsDir()):
			return nil, err
		case err != nil, slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
		case info.IsDir():
			found, err := f.findInFolder(full, prefix+entry.Name()+"/", append(above, info))
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		case isTopic && !info.Mode().IsRegular():
			// Opening a pipe that nobody writes to would wait for ever.
			return nil, fmt.Errorf("%s: not a regular file", full)
		case isTopic:
			files = append(files, File{Name: prefix + entry.Name(), Path: full})
		case info.Mode().IsRegular() && isStray(full):
			f.strays = append(f.strays, full)
		}
	}
	return files, nil
}
