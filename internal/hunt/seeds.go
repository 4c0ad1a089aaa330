package hunt

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/rulefile"
	"github.com/globoracle/globoracle/internal/hunt/generate"
)

const (
	// ruleFileLimit is far above any real file; every question carries the whole of it.
	ruleFileLimit = 1 << 20
	// firstPaths is how many a rule file gets before any gets more.
	firstPaths = 16
)

// Seeds are what the user gave a hunt to start from.
type Seeds struct {
	cases, ruleFiles []*seed
	warnings         []corpus.Problem
}

// seed is a case of a corpus, or a real .gitignore.
type seed struct {
	path     string
	question corpus.Question
	record   *corpus.Case // nil for a rule file
	// owed says that the hunt does not pass unless it is compared.
	owed, compared bool
}

// file returns the path of a seed that is a rule file.
func (s *seed) file() string {
	if s == nil || s.record != nil {
		return ""
	}
	return s.path
}

// excerpt keeps a few neighbouring rules, so that an edit to one of them is tested.
func (s *seed) excerpt(g *generate.Generator) corpus.Question {
	q := s.question
	from := g.IntN(len(q.IgnoreRules))
	q.IgnoreRules = q.IgnoreRules[from:min(from+4, len(q.IgnoreRules))]
	return q
}

// ReadSeeds reads .jsonl files as corpora, and other files as ignore rules. In
// a folder it takes the files that end in .jsonl or .gitignore.
func ReadSeeds(loader corpus.Loader, paths []string) (s Seeds, err error) {
	for _, path := range paths {
		files, err := s.find(path)
		for i := 0; err == nil && i < len(files); i++ {
			if corpus.IsTopicFile(filepath.Base(files[i])) {
				err = s.readCorpus(loader, files[i])
			} else {
				err = s.readRules(files[i])
			}
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s *Seeds) warn(file string, line int, message string) {
	s.warnings = append(s.warnings, corpus.Problem{Severity: corpus.Warning, File: filepath.ToSlash(file), Line: line, Message: message})
}

func (s *Seeds) find(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil // if it cannot be read, reading it says why
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch file := filepath.Join(path, name); {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.IsDir():
		case corpus.IsTopicFile(entry.Name()) || strings.HasSuffix(name, corpus.IgnoreFile):
			files = append(files, file)
		case holdsCases(file) || strings.Contains(strings.ToLower(entry.Name()), "gitignore"):
			s.warn(file, 0, "this file seems to be a seed, and was not read: in a folder, only names that end in .jsonl or .gitignore are")
		case entry.Type() == fs.ModeSymlink:
			if info, err := os.Stat(file); err == nil && info.IsDir() {
				s.warn(file, 0, "this link to a folder was not followed; name it to take its seeds")
			}
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has no .jsonl or .gitignore file", path)
	}
	return files, err
}

func holdsCases(file string) bool {
	if !strings.HasSuffix(file, "json") {
		return false
	}
	loaded, err := corpus.Load(file)
	return err == nil && !loaded.Cases[0].Damaged
}

func (s *Seeds) readCorpus(loader corpus.Loader, path string) error {
	loaded, err := loader.Load(path)
	if err != nil {
		return err
	}
	damaged := map[int]bool{}
	for _, c := range loaded.Cases {
		s.cases, damaged[c.Line] = append(s.cases, &seed{path: path, question: c.Question, record: c}), c.Damaged
	}
	for _, p := range loaded.Problems {
		if p.Severity == corpus.Error && damaged[p.Line] {
			return fmt.Errorf("%s:%d: %s", path, p.Line, p.Message)
		}
	}
	return nil
}

func (s *Seeds) readRules(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	rules, leftOut, err := rulefile.Read(file, ruleFileLimit)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, line := range leftOut {
		s.warn(path, line, rulefile.LeftOut)
	}
	s.ruleFiles = append(s.ruleFiles, &seed{path: path, question: corpus.Question{Kind: corpus.Ignore, IgnoreRules: rules}, owed: true})
	return nil
}

func (s Seeds) has(kind corpus.Kind) bool {
	return slices.ContainsFunc(slices.Concat(s.ruleFiles, s.cases), func(c *seed) bool { return c.question.Kind == kind })
}

// setsFor returns each seed that a field takes, as it is.
func (s Seeds) setsFor(f *field, g *generate.Generator) (sets []set) {
	for _, c := range s.cases {
		if f.takes(&c.question) && (f.withoutShape.Size() == 0 || !f.tactic.Shape(&c.question).Meets(f.withoutShape)) {
			c.owed, f.seedCases = true, append(f.seedCases, &c.question)
			sets = append(sets, set{[]generate.Candidate{{Question: c.question, Rule: c.record.ID, Alone: true}}, c})
		}
	}
	for i := 0; i < len(s.ruleFiles) && f.kinds[0].HasRules(); i++ {
		candidates := g.Candidates(s.ruleFiles[i].question, firstPaths)
		for k := range candidates { // no subject has a gap for plain files
			candidates[k].CandidateIsDir, candidates[k].CandidateIsSymlink = false, false
		}
		sets = append(sets, set{slices.DeleteFunc(candidates, func(c generate.Candidate) bool { return !f.admits(&c.Question) }), s.ruleFiles[i]})
	}
	return sets
}

// leftOut returns those of some seeds that were owed a comparison, and got none.
func leftOut(seeds []*seed) []*seed {
	return slices.DeleteFunc(slices.Clone(seeds), func(s *seed) bool { return s.compared || !s.owed })
}
