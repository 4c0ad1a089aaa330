package worktree

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/trees"
)

// standIn is appended to a link's name to name what it leads to, which may lie anywhere.
const standIn = ".target"

// outsideFile finds the file of a deciding rule that lies outside the tree.
var outsideFile = regexp.MustCompile(`^([~/].*?):\d+:`)

// excerpt is a record of a part of the folder. It has names, and no content but that of rule files.
type excerpt struct {
	Folder
	*corpus.Question
	entered map[string]bool
}

// newExcerpt has all that holds for the whole walk. rule is a deciding rule, which may show that
// core.excludesFile has put the global excludes in another place.
func (f Folder) newExcerpt(rule string) excerpt {
	e := excerpt{f, trees.New(), map[string]bool{}}
	global := "~/.config/git/ignore"
	if found := outsideFile.FindStringSubmatch(rule); found != nil {
		global = found[1]
	}
	if rest, inHome := strings.CutPrefix(global, "~"); inHome {
		global = f.home + rest
	}
	common, linked := f.commonDir()
	e.IgnoreCase, e.ExcludeRules = ignoresCase(common), trees.TextRules(read(filepath.Join(common, "info", "exclude")))
	e.Tree.Worktree, e.Tree.GlobalExcludeRules, e.Tree.Start = linked, trees.TextRules(read(global)), f.start
	e.enter("", f.root)
	return e
}

// add takes a path from the root, and returns the name of its entry, which is another if it passes through a link.
func (e excerpt) add(name string) (entry string) {
	disk := e.root
	for parts := strings.Split(name, "/"); len(parts) > 0; parts = parts[1:] {
		entry, disk = path.Join(entry, parts[0]), filepath.Join(disk, parts[0])
		info, err := os.Lstat(disk)
		switch {
		case err == nil && info.Mode()&fs.ModeSymlink != 0 && len(parts) > 1:
			e.Tree.Symlinks[entry] = parts[0] + standIn
			entry += standIn
			e.enter(entry, disk)
		case len(parts) > 1:
			e.enter(entry, disk)
		case err == nil && parts[0] != corpus.IgnoreFile: // which came with its folder
			e.addEntry(entry, disk, info)
		}
	}
	return entry
}

func (e excerpt) enter(dir, disk string) {
	if e.entered[dir] {
		return
	}
	if e.entered[dir] = true; dir != "" && isRepository(disk) {
		e.Tree.Repositories = append(e.Tree.Repositories, dir)
	}
	disk = filepath.Join(disk, corpus.IgnoreFile)
	if info, err := os.Lstat(disk); err == nil {
		e.addEntry(path.Join(dir, corpus.IgnoreFile), disk, info)
	}
}

func (e excerpt) addEntry(name, disk string, info fs.FileInfo) {
	content := ""
	if path.Base(name) == corpus.IgnoreFile && e.holds(disk) {
		content = read(disk)
	}
	if info.Mode()&fs.ModeSymlink != 0 {
		e.Tree.Symlinks[name] = path.Base(name) + standIn
		name += standIn
		if info, _ = os.Stat(disk); info == nil {
			return
		}
	}
	if info.IsDir() {
		e.Tree.Directories = append(e.Tree.Directories, name)
	} else {
		e.Tree.Files[name] = content
	}
}

// holds keeps a .gitignore that is a link from bringing in a file from elsewhere on the machine.
func (f Folder) holds(disk string) bool {
	target, err := filepath.EvalSymlinks(disk)
	return err == nil && strings.HasPrefix(target, f.root+string(filepath.Separator))
}

// copy describes all of the folder, for a tool that is never run on the user's own files.
func (f Folder) copy() (*corpus.Question, error) {
	e := f.newExcerpt("")
	var links []string
	err := filepath.WalkDir(filepath.Join(f.root, f.start), func(disk string, entry fs.DirEntry, err error) error {
		name := filepath.ToSlash(strings.TrimPrefix(disk, f.root+string(filepath.Separator)))
		switch {
		case err != nil:
			return err
		case entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case entry.Type()&fs.ModeSymlink != 0:
			links = append(links, name)
			e.add(name)
		case entry.Name() != ".git" && entry.Type().IsRegular():
			e.add(name)
		}
		return nil
	})
	for _, link := range links {
		delete(e.Tree.Files, link+standIn) // the tool would list it
	}
	e.Tree.Directories = slices.DeleteFunc(e.Tree.Directories, func(dir string) bool { return strings.HasSuffix(dir, standIn) })
	return e.Question, err
}
