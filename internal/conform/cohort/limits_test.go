package cohort_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/conform/cohort"
)

// addCorpus writes a pinned corpus with one source, and a case file of each
// size. A size that is too small to pad to leaves the file as it comes.
func (s scratch) addCorpus(name string, manifestSize, sourceSize int, caseSizes ...int) {
	template, err := os.ReadFile(lantern + "/capitals.json")
	s.check(err)
	var listed []string
	for i, size := range caseSizes {
		file, content := fmt.Sprintf("%d.json", i), pad(string(template), size)
		s.write(name+"/"+file, content)
		listed = append(listed, fmt.Sprintf("%q: %q", file, sum(content)))
	}
	text := strings.Repeat("é", sourceSize/2) + strings.Repeat("x", sourceSize%2) // bytes count, not characters
	s.write(name+"/MANIFEST.json", pad(fmt.Sprintf(`{"schema": "globoracle/cohort-manifest/v1",
		"upstream": "lantern-markup", "revision": "3.1", "license": "MIT", "cases": {%s},
		"sources": [{"id": "case-blind", "locator": "x", "text": %q, "sha256": %q, "hand_authored": {"external_rule": "x"}}]}`,
		strings.Join(listed, ","), text, sum(text)), manifestSize))
}

func pad(content string, size int) string {
	return content + strings.Repeat(" ", max(0, size-len(content)))
}

func TestEachLimitAtItAndOnePast(t *testing.T) {
	for _, test := range []struct {
		flag, place string
		limit       int
		raise       func(*cohort.Limits)
		build       func(s scratch, n int)
	}{
		{cohort.FlagManifests, "", 16, func(l *cohort.Limits) { l.Manifests++ }, func(s scratch, n int) {
			for i := range n {
				s.addCorpus(fmt.Sprint("c", i), 0, 1, 0)
			}
		}},
		{cohort.FlagCases, "", 64, func(l *cohort.Limits) { l.Cases++ }, func(s scratch, n int) {
			s.addCorpus("a", 0, 1, make([]int, 32)...)
			s.addCorpus("b", 0, 1, make([]int, n-32)...)
		}},
		{cohort.FlagSourceTotal, "", 65536, func(l *cohort.Limits) { l.SourceTotal++ }, func(s scratch, n int) {
			s.addCorpus("a", 0, 30000, 0)
			s.addCorpus("b", 0, n-30000, 0)
		}},
		{cohort.FlagFixtureTotal, "", 262144, func(l *cohort.Limits) { l.FixtureTotal++ }, func(s scratch, n int) {
			s.addCorpus("a", 0, 1, slices.Repeat([]int{16000}, 16)...)
			s.addCorpus("b", 0, 1, n-16*16000)
		}},
		{cohort.FlagManifestSize, "a/MANIFEST.json", 65536, func(l *cohort.Limits) { l.ManifestSize++ }, func(s scratch, n int) { s.addCorpus("a", n, 1, 0) }},
		{cohort.FlagFixtureSize, "a/0.json", 16384, func(l *cohort.Limits) { l.FixtureSize++ }, func(s scratch, n int) { s.addCorpus("a", 0, 1, n) }},
	} {
		t.Run(test.flag, func(t *testing.T) {
			at, past, limits := newScratch(t), newScratch(t), cohort.DefaultLimits()
			test.build(at, test.limit)
			at.admitted(limits)
			test.build(past, test.limit+1)
			past.refused(cohort.CheckLimits, test.place, fmt.Sprintf("the limit is %d; --%s", test.limit, test.flag))
			test.raise(&limits)
			past.admitted(limits)
		})
	}
}

func (s scratch) admitted(limits cohort.Limits) {
	s.Helper()
	c, err := cohort.Admit(s.dir, limits)
	s.check(err)
	if !c.Admitted() {
		s.Errorf("refused: %+v", c.Report("").Problems)
	}
}

// Reading this sparse file would take a terabyte.
func TestSizesAreCheckedBeforeReading(t *testing.T) {
	for _, name := range []string{shout, manifest} {
		s := newScratch(t, lantern)
		s.check(os.Truncate(s.path(name), 1<<40))
		s.refused(cohort.CheckLimits, name, "has 1099511627776 bytes")
	}
}
