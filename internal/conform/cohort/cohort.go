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

// Cohort is what admission made of a folder. A refused one has no Cases.
type Cohort struct {
	Cases  []*Case // by folder, then file name
	MyForm bool    // every corpus is in the MyForm project's spelling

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
	strays  []corpus.Problem
	inputs  map[string]string // the file of each input so far, by its words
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
	a := &admission{dir: dir, limits: limits, inputs: map[string]string{}}
	if err := a.survey(root.FS()); err != nil {
		return nil, fmt.Errorf("reading the cohort %s: %w", dir, err)
	}
	if len(a.problems) > 0 {
		a.folders = nil
	}
	for _, f := range a.folders {
		if err := f.read(root); err != nil {
			return nil, fmt.Errorf("reading the cohort %s: %w", dir, err)
		}
	}
	if a.settleStrays(); len(a.problems) > 0 {
		a.folders = nil
		a.cutShort(CheckLimits)
	}
	return a, nil
}

func (a *admission) admit() *Cohort {
	admitted := Cohort{MyForm: a.isMyForm()}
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
		admitted.Cases = nil
	}
	admitted.findings = a.findings
	return &admitted
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
