// Package cohort reads an evidence-pinned cohort, admits or refuses it, and
// pins its hashes. It starts no program. docs/formats/cohort.md defines the files.
package cohort

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
)

// Limits bound what admission reads.
type Limits struct {
	Manifests    int64
	Cases        int64
	SourceTotal  int64 // bytes of all sources' texts
	FixtureTotal int64 // bytes of all case files
	ManifestSize int64
	FixtureSize  int64
}

// DefaultLimits returns the limits that hold unless a flag changes them.
func DefaultLimits() Limits {
	return Limits{Manifests: 16, Cases: 64, SourceTotal: 64 << 10, FixtureTotal: 256 << 10, ManifestSize: 64 << 10, FixtureSize: 16 << 10}
}

// Cohort is what admission made of a folder. A refused one has no Cases.
type Cohort struct {
	Cases []*Case // by corpus, then file name

	files    []corpus.File
	findings findings
}

// Admit reads and checks the cohort, or the one corpus folder, at dir. A
// refusal shows in the result; the error is for a folder that is no cohort.
func Admit(dir string, limits Limits) (*Cohort, error) {
	a, err := open(dir, limits)
	if err != nil {
		return nil, err
	}
	return a.admit(), nil
}

// Admitted reports whether every check passed.
func (c *Cohort) Admitted() bool { return len(c.findings.problems) == 0 }

// Report starts a command's report with the cohort's files and checks.
func (c *Cohort) Report(command string) *report.Report {
	r := report.Blank(command)
	if c.Admitted() {
		r.Corpus = report.Corpus{SHA256: (&corpus.Corpus{Files: c.files}).SHA256(), Cases: len(c.Cases), Files: c.files}
	}
	c.findings.addTo(r)
	return r
}

// admission is one reading of a cohort.
type admission struct {
	findings
	dir     string
	limits  Limits
	folders []*folder
}

// open surveys dir, and reads its files if their names and sizes allow it.
func open(dir string, limits Limits) (*admission, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name the cohort's folder, such as %s", dir, filepath.Dir(dir))
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("reading the cohort: %w", err)
	}
	defer root.Close()
	a := &admission{dir: dir, limits: limits}
	if err := a.survey(root.FS()); err != nil {
		return nil, fmt.Errorf("reading the cohort %s: %w", dir, err)
	}
	if len(a.problems) > 0 {
		a.folders = nil
		a.cutShort(CheckLimits)
	}
	for _, f := range a.folders {
		if err := f.read(root); err != nil {
			return nil, fmt.Errorf("reading the cohort %s: %w", dir, err)
		}
	}
	return a, nil
}

func (a *admission) admit() *Cohort {
	var admitted Cohort
	var sourceBytes int64
	for _, f := range a.folders {
		m := a.checkManifest(f)
		if m == nil {
			a.cutShort(CheckManifest)
			continue
		}
		sourceBytes += m.sourceBytes()
		admitted.Cases = append(admitted.Cases, a.checkCorpus(f, m)...)
		admitted.files = append(admitted.files, f.manifest.describe(0))
		for _, file := range f.cases {
			admitted.files = append(admitted.files, file.describe(1))
		}
	}
	a.checkTotal(sourceBytes, a.limits.SourceTotal, "bytes of source text", FlagSourceTotal)
	if len(a.problems) > 0 {
		return &Cohort{findings: a.findings}
	}
	return &admitted
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
