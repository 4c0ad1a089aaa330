package cohort_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/conform"
	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/report"
)

const (
	lantern = "testdata/lantern"
	shipped = "../../../conformance/cohort"
)

// scratch is a cohort that a test may damage.
type scratch struct {
	*testing.T
	dir string
}

// newScratch copies corpus folders into a new cohort, under their own names.
func newScratch(t *testing.T, folders ...string) scratch {
	s := scratch{t, t.TempDir()}
	for _, folder := range folders {
		s.check(os.CopyFS(s.path(filepath.Base(folder)), os.DirFS(folder)))
	}
	return s
}

func (s scratch) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s scratch) path(name string) string { return filepath.Join(s.dir, name) }

func (s scratch) read(name string) string {
	data, err := os.ReadFile(s.path(name))
	s.check(err)
	return string(data)
}

func (s scratch) write(name, content string) {
	s.check(os.MkdirAll(filepath.Dir(s.path(name)), 0o700))
	s.check(os.WriteFile(s.path(name), []byte(content), 0o600))
}

func (s scratch) replace(name, old, with string) {
	s.Helper()
	content := s.read(name)
	if !strings.Contains(content, old) {
		s.Fatalf("%s does not hold %s", name, old)
	}
	s.write(name, strings.Replace(content, old, with, 1))
}

// forge edits a case file and its hash, which Pin would not do for a bad case.
func (s scratch) forge(name, old, with string) {
	s.Helper()
	before := sum(s.read(name))
	s.replace(name, old, with)
	s.replace(filepath.Join(filepath.Dir(name), cohort.ManifestName), before, sum(s.read(name)))
}

func sum(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }

// conform runs the cohort with a converter that leaves a mark when it starts.
func (s scratch) conform(limits cohort.Limits) (r *report.Report, started bool) {
	admitted, err := cohort.Admit(s.dir, limits)
	s.check(err)
	mark := filepath.Join(s.TempDir(), "started")
	r, err = conform.Run(s.Context(), admitted, conform.Options{Command: []string{"touch", mark}})
	s.check(err)
	_, err = os.Stat(mark)
	return r, err == nil
}

// refused requires that only one check fails, with that text at that place, and
// that no converter starts.
func (s scratch) refused(check corpus.Check, place, message string) {
	s.Helper()
	r, started := s.conform(cohort.DefaultLimits())
	named := slices.ContainsFunc(r.Problems, func(p corpus.Problem) bool {
		return strings.HasPrefix(fmt.Sprintf("%s:%d", p.File, p.Line), s.path(place)) && strings.Contains(p.Message, message)
	})
	if !named || !slices.Equal(r.FailedChecks(), []corpus.Check{check}) {
		s.Errorf("want %s to refuse %s with %q, got %+v", check, place, message, r.Problems)
	}
	if started || r.Results != nil || r.Conclude() != report.Findings {
		s.Errorf("a converter started: %v; %v", started, r.Conclude())
	}
}
