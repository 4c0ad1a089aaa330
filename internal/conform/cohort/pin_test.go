package cohort_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/conform/cohort"
)

func (s scratch) pin(limits cohort.Limits) (changes []cohort.Change, admitted bool) {
	c, changes, err := cohort.Pin(s.dir, limits)
	s.check(err)
	return changes, c.Admitted()
}

func TestPinShowsEachChangeOnce(t *testing.T) {
	s := newScratch(t, lantern)
	oldShout, oldCapitals := s.read(shout), s.read(capitals)
	s.replace(manifest, "HELLO", "HULLO")
	s.replace(shout, "HELLO", "HULLO")
	s.check(os.Rename(s.path(capitals), s.path("lantern/renamed.json")))
	want := []cohort.Change{
		{Manifest: manifest, Source: "shout", Old: sum("HELLO\n"), New: sum("HULLO\n")},
		{Manifest: manifest, Case: "renamed.json", New: sum(oldCapitals)},
		{Manifest: manifest, Case: "shout.json", Old: sum(oldShout), New: sum(s.read(shout))},
		{Manifest: manifest, Case: "capitals.json", Old: sum(oldCapitals)},
	}
	if got, _ := s.pin(cohort.DefaultLimits()); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	s.admitted(cohort.DefaultLimits())

	restyled := strings.ReplaceAll(s.read(manifest), "\n", "\r\n")
	s.write(manifest, restyled)
	if got, admitted := s.pin(cohort.DefaultLimits()); got != nil || !admitted || s.read(manifest) != restyled {
		t.Errorf("a second run changed the manifest: %+v", got)
	}
}

func TestPinWritesNoManifestOfARefusedCohort(t *testing.T) {
	const other = "record/key-order.json"
	for name, damage := range map[string]func(scratch){
		"a broken binding":  func(s scratch) { s.replace(other, `"MIT"`, `"ISC"`) },
		"a path outside":    func(s scratch) { s.replace("record/MANIFEST.json", `"key-order.json"`, `"../key-order.json"`) },
		"a broken manifest": func(s scratch) { s.write("record/MANIFEST.json", "{") },
	} {
		s := newScratch(t, lantern, shipped+"/record")
		s.replace(shout, "One word.", "A single word.")
		damage(s)
		before := s.read(manifest) + s.read("record/MANIFEST.json")
		if changes, admitted := s.pin(cohort.DefaultLimits()); admitted || changes != nil || s.read(manifest)+s.read("record/MANIFEST.json") != before {
			t.Errorf("%s was pinned: %+v", name, changes)
		}
	}
}

func TestPinKeepsAManifestWithinItsLimit(t *testing.T) {
	s, limits := newScratch(t, lantern), cohort.DefaultLimits()
	before := s.read(manifest)
	limits.ManifestSize = int64(len(before))
	s.write("lantern/more.json", s.read(shout))
	if _, admitted := s.pin(limits); admitted || s.read(manifest) != before {
		t.Error("pin wrote a manifest that conform would refuse")
	}
}
