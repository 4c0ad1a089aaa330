package cohort_test

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/conform"
	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

const (
	manifest = "lantern/MANIFEST.json"
	shout    = "lantern/shout.json"
	capitals = "lantern/capitals.json"
	scenario = "gitignore/excluded-parent.json"
	comment  = "gitignore/comment-line.json"
	trees    = "pattern/class-members.json"
	stable   = "pattern/class-round-trip.json"
)

func TestExternalExcerptOfAMadeUpUpstream(t *testing.T) {
	admitted, err := cohort.Admit(lantern, cohort.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	r, err := conform.Run(t.Context(), admitted, conform.Options{Command: []string{"tr", "a-z", "A-Z"}})
	if err != nil || r.Conclude() != report.Clean || r.Totals["tr"][oracles.Pass] != 2 {
		t.Errorf("%v: %+v", err, r)
	}
}

func TestAnAdmittedCohortStartsItsConverter(t *testing.T) {
	if r, started := newScratch(t, lantern).conform(cohort.DefaultLimits()); !started {
		t.Errorf("the mark that the refusal tests look for was not left: %+v", r.Problems)
	}
}

type edit struct {
	file, old, with string
	check           corpus.Check
	message         string
}

func TestRefusedManifests(t *testing.T) {
	const excerpt = `"external_excerpt": {`
	for _, e := range []edit{
		{manifest, `Capitals in`, `Capitals on`, cohort.CheckHash, `the text of the source "case-blind" has the SHA-256`},
		{manifest, `manifest/v1"`, `manifest/v2", "new": 1`, cohort.CheckManifest, "a newer release"},
		{manifest, `"license"`, `"licence"`, cohort.CheckManifest, `did you mean "license"`},
		{manifest, `"3.1"`, `" "`, cohort.CheckManifest, `"revision" is missing or empty`},
		{manifest, `"3.1",`, `"3.1", "revision": "3.1",`, cohort.CheckManifest, "duplicate"},
		{manifest, `"case-blind"`, `"shout"`, cohort.CheckManifest, "already has the id"},
		{manifest, `"case-blind"`, `"case blind"`, cohort.CheckManifest, "may have only"},
		{manifest, `"Lantern Markup 3.1, example 7"`, `""`, cohort.CheckManifest, "sources/0/locator"},
		{manifest, excerpt, `"hand_authored": {"external_rule": "x"}, ` + excerpt, cohort.CheckManifest, "exactly one"},
		{manifest, "{\n        \"external_rule\": \"Lantern Markup ignores letter case.\"\n      }", "null", cohort.CheckManifest, "exactly one"},
		{manifest, `"Lantern Markup ignores letter case."`, `""`, cohort.CheckManifest, "external_rule"},
		{manifest, `"Lantern Markup, an upstream made up for this test"`, `""`, cohort.CheckManifest, "attribution"},
		{manifest, `"shout.json"`, `"../shout.json"`, cohort.CheckPaths, `"../shout.json" leaves its folder`},
		{manifest, `"shout.json"`, `"/shout.json"`, cohort.CheckPaths, "leaves its folder"},
		{manifest, `"shout.json"`, `"..\\shout.json"`, cohort.CheckPaths, "leaves its folder"},
	} {
		t.Run(e.message, func(t *testing.T) {
			s := newScratch(t, lantern)
			s.replace(e.file, e.old, e.with)
			s.refused(e.check, e.file, e.message)
		})
	}
}

func TestRefusedCases(t *testing.T) {
	for _, e := range []edit{
		{shout, `"input"`, `"inputs"`, cohort.CheckCase, `did you mean "input"`},
		{shout, `"hello\n"`, `null`, cohort.CheckCase, "must be a string"},
		{shout, `"HELLO\n"`, `""`, cohort.CheckCase, "must not be empty"},
		{shout, `"upper"`, `"--upper"`, cohort.CheckCase, `"target_format" is "--upper"`},
		{shout, `"spec_conformance"`, `"spec-conformance"`, cohort.CheckCase, `did you mean "spec_conformance"`},
		{shout, `"Model-written for this cohort."`, `""`, cohort.CheckCase, `"provenance"`},
		{shout, `"lantern-markup"`, `"lamp"`, cohort.CheckBinding, `"upstream_id" is "lamp"`},
		{shout, `"3.1"`, `"3.2"`, cohort.CheckBinding, `"upstream_version" is "3.2"`},
		{shout, `"MIT"`, `"ISC"`, cohort.CheckBinding, `"license" is "ISC"`},
		{shout, `"One word."`, `""`, cohort.CheckWitness, "missing or empty"},
		{shout, `"One word."`, `" \n\u200b"`, cohort.CheckWitness, "missing or empty"},
		{shout, `    "source_id": "shout"`, `"source_id": "case-blind"`, cohort.CheckWitness, "tied to"},
		{shout, `"specification"`, `"opinion"`, cohort.CheckOracle, "unknown oracle/kind"},
		{shout, `"specification"`, `"specification", "tool": "git"`, cohort.CheckOracle, "only a reference_implementation"},
		{capitals, `"reference": "case-blind"`, `"reference": "x"`, cohort.CheckOracle, "unknown oracle/reference"},
		{scenario, `"tool": "git"`, `"tool": "sh"`, cohort.CheckOracle, `"sh" is not on the allowlist`},
		{scenario, `"tool": "git"`, `"tool": "zlob"`, cohort.CheckOracle, "zlob converts glob-scenario"},
		{scenario, `"tool": "git"`, `"command": "git"`, cohort.CheckCase, `unknown field "command"`},
		{scenario, `"version": "2.52.0"`, `"version": ">=2.52"`, cohort.CheckOracle, "not one exact version"},
		{scenario, `"reference_implementation"`, `"specification"`, cohort.CheckOracle, "needs an oracle of kind"},
		{shout, `"HELLO\n"`, `"HELLO"`, cohort.CheckProperty, `the text of the source "shout"; from byte 5 it is "", and the source is "\n"`},
		{shout, `"reference": "shout"`, `"reference": "case-blind"`, cohort.CheckProperty, "the case's own source"},
		{shout, `"input"`, `"respelled": "x", "input"`, cohort.CheckProperty, "only an ast_equivalence"},
		{capitals, `"metamorphic"`, `"spec_conformance"`, cohort.CheckProperty, "only a metamorphic"},
		{shout, `"spec_conformance"`, `"metamorphic"`, cohort.CheckProperty, `needs "transformed"`},
		{capitals, `"A\n"`, `"a\n"`, cohort.CheckProperty, `"transformed/input" is the same`},
		{capitals, `"b\n"`, `"a\n"`, cohort.CheckProperty, `"control" is the same`},
		{capitals, `"equal"`, `"subset"`, cohort.CheckProperty, "compares verdicts"},
		{capitals, `"equal"`, `"alike"`, cohort.CheckProperty, "unknown transformed/relation"},
		{trees, `"[a-c]\n"`, `"[cab]\n"`, cohort.CheckProperty, `"respelled" is the same`},
		{stable, `"target_format": "pattern"`, `"target_format": "pattern-tree"`, cohort.CheckProperty, "must be the same"},
		{scenario, `"expected": "true\nfalse\n"`, `"control": {"rules": [], "paths": ["a", "b"]}`, cohort.CheckProperty, "only with itself"},
		{scenario, `"true\nfalse\n"`, `"true\n"`, cohort.CheckProperty, "1 verdict for 2 paths"},
		{scenario, `["a/x", "b/x"]`, `["a/x", "../x"]`, cohort.CheckProperty, "path 2 of the scenario"},
		{comment, `"paths": ["a", "#b"]`, `"paths": ["a"]`, cohort.CheckProperty, "as many paths"},
	} {
		t.Run(e.message, func(t *testing.T) {
			s := newScratch(t, lantern, shipped+"/gitignore", shipped+"/pattern")
			s.forge(e.file, e.old, e.with)
			s.refused(e.check, e.file, e.message)
		})
	}
}

func TestASourceIDMustBeInTheManifest(t *testing.T) {
	s := newScratch(t, lantern)
	s.forge(capitals, `"source_id": "case-blind"`, `"source_id": "case-blend"`)
	s.forge(capitals, `"source_id": "case-blind"`, `"source_id": "case-blend"`) // the witness's
	s.refused(cohort.CheckBinding, capitals+":6", `did you mean "case-blind"`)
}

func TestEveryChangedByteOfACaseIsRefused(t *testing.T) {
	s := newScratch(t, lantern)
	original := s.read(shout)
	for i := range len(original) {
		changed := []byte(original)
		changed[i] ^= 1
		s.write(shout, string(changed))
		s.refused(cohort.CheckHash, shout, "is pinned as "+sum(original))
	}
}

func TestUnlistedFiles(t *testing.T) {
	for name, place := range map[string]string{
		"lantern/extra.json": "", "lantern/README.md": "", "lantern/.hidden.json": "", "stray.json": "", "lantern/deep/a.json": "lantern/deep",
	} {
		s := newScratch(t, lantern)
		s.write(name, s.read(shout))
		s.refused(cohort.CheckListing, cmp.Or(place, name), "unlisted")
	}
}

func TestMissingFiles(t *testing.T) {
	s := newScratch(t, lantern, shipped+"/record")
	s.check(os.Remove(s.path(shout)))
	s.refused(cohort.CheckListing, manifest, `"shout.json" is listed`)
	s.check(os.Remove(s.path(manifest)))
	s.refused(cohort.CheckManifest, "lantern", "no MANIFEST.json")
}

func TestSymbolicLinksAreRefused(t *testing.T) {
	for _, name := range []string{shout, manifest, "lantern"} {
		s, outside := newScratch(t, lantern), newScratch(t, lantern)
		s.check(os.RemoveAll(s.path(name)))
		s.check(os.Symlink(outside.path(name), s.path(name)))
		s.refused(cohort.CheckPaths, name, "symbolic link")
	}
}

func TestACheckThatSawNoFileIsNoPass(t *testing.T) {
	s := newScratch(t, lantern)
	s.write(manifest, "{")
	r, _ := s.conform(cohort.DefaultLimits())
	var statuses []string
	for _, check := range r.Checks {
		statuses = append(statuses, string(check.Status))
	}
	if got, want := strings.Join(statuses, " "), "pass pass fail"+strings.Repeat(" skip", 7); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatIsNoCohortIsAnError(t *testing.T) {
	for dir, want := range map[string]string{t.TempDir(): "no MANIFEST.json", lantern + "/shout.json": "is a file", "absent": "no such file"} {
		if _, err := cohort.Admit(dir, cohort.DefaultLimits()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", dir, err, want)
		}
	}
}
