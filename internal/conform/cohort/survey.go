package cohort

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

var portableName = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9._-]*$`)

const portableRule = `letters, digits, "_", and after the first also "." and "-"`

// folder is one corpus folder.
type folder struct {
	name     string
	spelling spelling // nil until it is read
	manifest *file
	cases    []*file // by name
}

type file struct {
	name string // below the cohort's folder, with slashes
	path string // as the user can open it
	size int64
	data []byte            // nil until it is read
	keys map[string]string // its own key paths, by the model's, where they differ
}

func (f *file) base() string { return path.Base(f.name) }

func (f *file) describe(cases int) corpus.File {
	return corpus.File{Name: f.name, Path: f.path, SHA256: hash(f.data), Cases: cases}
}

func (a *admission) path(name string) string { return filepath.Join(a.dir, filepath.FromSlash(name)) }

// survey finds the corpus folders and checks names and sizes. It opens no file.
func (a *admission) survey(tree fs.FS) error {
	entries, err := fs.ReadDir(tree, ".")
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, isManifest) {
		absolute, err := filepath.Abs(a.dir)
		if err != nil {
			return err
		}
		err = a.surveyCorpus(filepath.Base(absolute), ".", entries)
		a.checkSizes()
		return err
	}
	for _, entry := range entries {
		if err := a.surveyChild(tree, entry); err != nil {
			return err
		}
	}
	if len(a.folders) == 0 && !slices.ContainsFunc(entries, isLink) {
		return errors.New("there is no " + ManifestName + " in it, or in a folder directly below it")
	}
	a.checkSizes()
	return nil
}

func isManifest(entry fs.DirEntry) bool { return entry.Name() == ManifestName }

func isJSON(entry fs.DirEntry) bool { return path.Ext(entry.Name()) == caseSuffix }

func isLink(entry fs.DirEntry) bool { return entry.Type()&fs.ModeSymlink != 0 }

func (a *admission) surveyChild(tree fs.FS, entry fs.DirEntry) error {
	name := entry.Name()
	if !a.checkEntry(name, entry) {
		return nil
	}
	if !entry.IsDir() {
		a.stray(CheckListing, name, "unlisted file: it is in no corpus folder, so no manifest can list it")
		return nil
	}
	entries, err := fs.ReadDir(tree, name)
	if err != nil {
		return err
	}
	switch why := "the folder has no " + ManifestName; {
	case slices.ContainsFunc(entries, isManifest):
		return a.surveyCorpus(name, name, entries)
	case slices.ContainsFunc(entries, isJSON): // a corpus that has lost it
		a.refuse(CheckManifest, a.path(name), 0, why)
	default:
		a.stray(CheckManifest, name, why)
	}
	return nil
}

func (a *admission) surveyCorpus(corpusName, dir string, entries []fs.DirEntry) error {
	f := &folder{name: corpusName}
	a.folders = append(a.folders, f)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if !a.checkEntry(name, entry) {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		switch found := (&file{name: name, path: a.path(name), size: info.Size()}); {
		case entry.IsDir():
			a.stray(CheckListing, name, "unlisted folder: a corpus folder holds only files")
		case isManifest(entry):
			f.manifest = found
		case !isJSON(entry):
			a.stray(CheckListing, name, "unlisted file: a corpus folder holds only its manifest and case files named NAME"+caseSuffix)
		default:
			f.cases = append(f.cases, found)
		}
	}
	return nil
}

// stray notes an entry that no manifest can list. What follows depends on the spelling, which is not yet known.
func (a *admission) stray(check corpus.Check, name, why string) {
	a.strays = append(a.strays, corpus.Problem{Check: check, Severity: corpus.Error, File: a.path(name), Message: why})
}

// settleStrays refuses them, unless the cohort is MyForm's, which lies among that project's tests.
func (a *admission) settleStrays() {
	if !a.isMyForm() {
		a.problems = append(a.problems, a.strays...)
		return
	}
	for _, stray := range a.strays {
		stray.Severity, stray.Message = corpus.Warning, "not read: no manifest lists it"
		a.warnings = append(a.warnings, stray)
	}
}

// checkEntry admits a plain file or folder with a name that every system can hold.
func (a *admission) checkEntry(name string, entry fs.DirEntry) bool {
	switch {
	case isLink(entry):
		a.refuse(CheckPaths, a.path(name), 0, "a symbolic link can leave its folder; put the file itself here")
	case !entry.IsDir() && !entry.Type().IsRegular():
		a.refuse(CheckPaths, a.path(name), 0, "this is neither a regular file nor a folder")
	case entry.Name()[0] == '.':
		a.stray(CheckListing, name, "unlisted file: a cohort holds nothing hidden")
	case !portableName.MatchString(entry.Name()):
		a.refuse(CheckPaths, a.path(name), 0, "a name in a cohort has only "+portableRule)
	default:
		return true
	}
	return false
}

// read takes each file once, so what runs is what was hashed.
func (f *folder) read(root *os.Root) error {
	for _, each := range append([]*file{f.manifest}, f.cases...) {
		if err := each.read(root); err != nil {
			return err
		}
	}
	f.spelling = spellingOf(f.manifest.data)
	return nil
}

func (f *file) read(root *os.Root) error {
	opened, err := root.Open(filepath.FromSlash(f.name))
	if err != nil {
		return err
	}
	defer opened.Close()
	f.data, err = io.ReadAll(io.LimitReader(opened, f.size+1))
	if err == nil && int64(len(f.data)) != f.size {
		err = fmt.Errorf("%s changed while it was being read", f.name)
	}
	return err
}
