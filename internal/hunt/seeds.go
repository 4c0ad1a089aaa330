package hunt

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// ruleFileLimit is far above any real file; every question carries the whole of it.
const ruleFileLimit = 1 << 20

// Seeds are what the user gave a hunt to start from.
type Seeds struct {
	cases     []*corpus.Case
	ruleFiles []ruleFile
}

// ruleFile is a real .gitignore.
type ruleFile struct {
	path  string
	rules []string
}

// ReadSeeds reads .jsonl files as corpora, and other files as ignore rules. In
// a folder it takes the files that end in .jsonl or .gitignore.
func ReadSeeds(paths []string) (Seeds, error) {
	var s Seeds
	for _, path := range paths {
		files, err := seedFiles(path)
		if err != nil {
			return s, err
		}
		for _, file := range files {
			read := s.readRules
			if corpus.IsTopicFile(filepath.Base(file)) {
				read = s.readCorpus
			}
			if err := read(file); err != nil {
				return s, err
			}
		}
	}
	return s, nil
}

// inTurn takes the rule files in order, as drawing lots would leave some out of
// a short hunt. Beside corpus seeds, they get only every second turn.
func (s Seeds) inTurn(turn int) ruleFile {
	if len(s.cases) > 0 {
		turn /= 2
	}
	return s.ruleFiles[turn%len(s.ruleFiles)]
}

func seedFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil // if it cannot be read, reading it says why
	}
	var files []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case !entry.IsDir() && (corpus.IsTopicFile(entry.Name()) || strings.HasSuffix(name, corpus.IgnoreFile)):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has no .jsonl or .gitignore file", path)
	}
	return files, err
}

func (s *Seeds) readCorpus(path string) error {
	loaded, err := corpus.Load(path)
	if err != nil {
		return err
	}
	s.cases = append(s.cases, loaded.Cases...)
	return refuseDamage(path, loaded)
}

func refuseDamage(path string, loaded *corpus.Corpus) error {
	damaged := map[int]bool{}
	for _, c := range loaded.Cases {
		if c.Damaged {
			damaged[c.Line] = true
		}
	}
	for _, p := range loaded.Problems {
		if p.Severity == corpus.Error && damaged[p.Line] {
			return fmt.Errorf("%s:%d: %s", path, p.Line, p.Message)
		}
	}
	return nil
}

// readRules keeps a BOM and carriage returns, as Git will meet them too.
func (s *Seeds) readRules(path string) error {
	data, err := jsonfile.ReadFile(path, ruleFileLimit)
	if err != nil {
		return err
	}
	rules := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	for i, rule := range rules {
		if !utf8.ValidString(rule) {
			return fmt.Errorf("%s:%d: the line is not UTF-8, and a corpus holds rules as text", path, i+1)
		}
	}
	s.ruleFiles = append(s.ruleFiles, ruleFile{path, rules})
	return nil
}
