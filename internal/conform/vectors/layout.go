package vectors

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

// numbered matches the names that only a vector's files have.
var numbered = regexp.MustCompile(`^[0-9]+-`)

// list returns the files at or below a folder of the suite, and warns of what it does not enter.
func (s *Suite) list(folder string) (names []string, err error) {
	entries, err := os.ReadDir(s.path(folder))
	for _, entry := range entries {
		switch name := filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
			s.hidden = append(s.hidden, name)
		case entry.IsDir():
			below, err := s.list(name)
			if err != nil {
				s.warn(name, fmt.Sprintf("not read: %v", err))
			}
			names = append(names, below...)
		case entry.Type()&fs.ModeSymlink != 0 && s.isFolder(name):
			s.passOver(name, "it is a link to a folder, and those are not followed", s.holdsExpectation(name))
		default:
			names = append(names, name)
		}
	}
	return names, err
}

// accountFor runs or mentions each file that no expectation has claimed.
func (s *Suite) accountFor(names []string) {
	claimed := map[string]bool{registryName: true}
	withVectors := map[string]bool{".": true}
	for _, v := range s.vectors {
		claimed[v.name], claimed[v.stem+expectationSuffix], claimed[v.ledger()], claimed[v.key] = true, true, true, true
		withVectors[filepath.Dir(v.stem)] = true
	}
	isClaimed := func(name string) bool { return claimed[name] }
	var others []string
	for _, name := range slices.DeleteFunc(names, isClaimed) {
		switch {
		case "."+filepath.Base(name) == expectationSuffix:
			s.passOver(filepath.Dir(name), "an expectation is named NN-name"+expectationSuffix+", and lies beside its document", true)
		case !slices.Contains(documentExtensions(), strings.ToLower(filepath.Ext(name))):
			others = append(others, name)
		case !s.addReceipt(name):
			s.passOver(name, "no expectation names it as its vector or ledger", withVectors[filepath.Dir(name)])
		}
	}
	s.warnOfAll(others, "a document's name ends in .json or .jsonl")
	s.warnOfAll(slices.DeleteFunc(s.hidden, isClaimed), "hidden names are passed over")
}

// passOver says why something is not run. Where a vector would lie, and
// numbered like one, it is a vector that has lost a part, and so an error.
func (s *Suite) passOver(name, why string, amongVectors bool) {
	if !amongVectors || !numbered.MatchString(filepath.Base(name)) {
		s.warn(name, "not run: "+why)
		return
	}
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	s.vectors = append(s.vectors, &vector{name: name, stem: stem, invalid: fmt.Errorf("%s: %s", name, why)})
}

// warnOfAll gives one warning for files such as a README, which hardly were meant as vectors.
func (s *Suite) warnOfAll(names []string, why string) {
	if len(names) > 0 {
		s.warn(".", fmt.Sprintf("%s not read, as %s: %s", text.Count(len(names), "file"), why, text.Clip(strings.Join(names, ", "), longestQuote)))
	}
}

func (s *Suite) warn(name, message string) {
	s.strays = append(s.strays, corpus.Problem{Severity: corpus.Warning, File: s.path(name), Message: message})
}

func (s *Suite) isFolder(name string) bool {
	info, err := os.Stat(s.path(name))
	return err == nil && info.IsDir()
}

func (s *Suite) holdsExpectation(name string) bool {
	entries, _ := os.ReadDir(s.path(name)) // the caller warns in either case
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasSuffix("."+entry.Name(), expectationSuffix) })
}
