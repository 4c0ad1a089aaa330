package history

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

// published is the corpus as it was at the revision.
type published struct {
	cases    []version
	commits  []string // one for each repository that the paths are in
	warnings []corpus.Problem
	files    map[string]bool
	sources  []corpus.Source
}

// version is a case, then or now.
type version struct {
	*corpus.Case
	place string // its file's absolute path, which is the same then and now
	terms string // empty if the record is damaged
	// misnamed marks a malformed or repeated id, which only a new id can mend.
	misnamed bool
}

func newVersion(c *corpus.Case, place string) version {
	v := version{Case: c, place: place}
	if !c.Damaged {
		v.terms = string(c.AppendTerms(nil))
	}
	return v
}

func absolute(path string) string {
	full, _ := filepath.Abs(path) // without a working folder, the corpus would not have loaded
	return full
}

// readPublished reads what the paths held at a revision, also files that are gone since.
func readPublished(ctx context.Context, paths []string, revision string, sources []corpus.Source) (*published, error) {
	p := &published{files: map[string]bool{}, sources: sources}
	for _, path := range paths {
		if err := p.readPath(ctx, path, revision); err != nil {
			return nil, fmt.Errorf("reading %s at %q: %w", path, revision, err)
		}
	}
	return p, nil
}

func (p *published) readPath(ctx context.Context, path, revision string) error {
	actual, err := filepath.EvalSymlinks(absolute(path))
	if err != nil {
		return err
	}
	repo, err := openRepository(actual)
	if err != nil {
		return err
	}
	defer repo.Close()
	commit, err := repo.resolve(revision)
	if err != nil {
		return err
	}
	if hash := commit.Hash.String(); !slices.Contains(p.commits, hash) {
		p.commits = append(p.commits, hash)
	}
	tree, err := commit.Tree()
	if err != nil {
		return err
	}
	name, err := filepath.Rel(repo.root, actual)
	if err != nil {
		return err
	}
	return (&snapshot{repo, tree, p}).read(ctx, filepath.ToSlash(name), path, nil)
}

// add reads one file. What was wrong with it then is no problem now.
func (p *published) add(path string, content io.Reader) {
	place := absolute(path)
	if p.files[place] {
		return
	}
	p.files[place] = true
	file := corpus.Corpus{Sources: p.sources}
	if err := file.Read(path, "", content); err != nil {
		p.warn(path, "it was not compared, as it could not be read then: "+err.Error())
		return
	}
	misnamed := map[int]bool{}
	for _, problem := range file.Problems {
		misnamed[problem.Line] = misnamed[problem.Line] || problem.Check == corpus.CheckID
	}
	for _, c := range file.Cases {
		if v := newVersion(c, place); c.ID != "" {
			v.misnamed = misnamed[c.Line]
			p.cases = append(p.cases, v)
		}
	}
}

func (p *published) warn(path, message string) {
	p.warnings = append(p.warnings, corpus.Problem{Severity: corpus.Warning, File: path, Message: message})
}
