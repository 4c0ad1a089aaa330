package cohort_test

import (
	"os"
	"testing"

	"github.com/globoracle/globoracle/internal/conform/cohort"
)

// A made-up corpus in MyForm's spelling.
const (
	wick         = "testdata/wick"
	wickManifest = "wick/MANIFEST.json"
	list         = "wick/list.json"
	word         = "wick/word.json"
)

func TestMyFormRefusalsNameItsOwnKeysAndLines(t *testing.T) {
	for place, e := range map[string]edit{
		wickManifest + ":11": {wickManifest, `* oil`, `* gas`, cohort.CheckHash, `the text of the source "list"`},
		wickManifest + ":10": {wickManifest, `"A star begins an item."`, `""`, cohort.CheckManifest, `"sources/list/rule" is missing`},
		wickManifest + ":15": {wickManifest, `"external_excerpt"`, `"quoted"`, cohort.CheckManifest, `unknown sources/word/kind`},
		wickManifest + ":2":  {wickManifest, `"wick"`, `"wi\tck"`, cohort.CheckManifest, "may have only"},
		wickManifest + ":22": {wickManifest, `"list.json"`, `"../list.json"`, cohort.CheckPaths, "leaves its folder"},
		list + ":7":          {wickManifest, `"1.0"`, `"1.1"`, cohort.CheckBinding, `"provenance/upstream_version" is "1.0"`},
		word + ":8":          {wickManifest, `"wick"`, `"lamp"`, cohort.CheckBinding, `"provenance/corpus" is "wick"`},
		list:                 {list, `one line`, `two lines`, cohort.CheckHash, "is pinned as"},
	} {
		s := newScratch(t, wick)
		s.replace(e.file, e.old, e.with)
		if place == wickManifest+":11" { // the case's input is then no longer its source either
			s.forge(list, e.old, e.with)
		}
		s.refused(e.check, place, e.message)
	}
}

func TestRefusedMyFormCases(t *testing.T) {
	for _, e := range []edit{
		{list, `* oil`, `* gas`, cohort.CheckBinding, `"source" must equal the text of the source "list"`},
		{list, `"id": "list"`, `"id": ""`, cohort.CheckCase, `"id" is missing`},
		{list, `["rst", "rst"]`, `["rst"]`, cohort.CheckCase, "two formats"},
		{list, `"rst"]`, `"--rst"]`, cohort.CheckCase, `"format_pair/1" is "--rst"`},
		{list, `"2026-01-01"`, `""`, cohort.CheckCase, `"provenance/retrieved" is missing`},
		{list, `"upstream_id": "list"`, `"upstream_id": "word"`, cohort.CheckBinding, `"provenance/upstream_id" is "word"`},
		{list, `"source_slice": "list"`, `"source_slice": "word"`, cohort.CheckWitness, "tied to"},
		{list, `"reference": "list"`, `"reference": "word"`, cohort.CheckOracle, `"oracle/reference" is "word"`},
		{list, `"docutils"`, `"git"`, cohort.CheckOracle, "needs a document's tree"},
		{list, `"docutils"`, `"sh"`, cohort.CheckOracle, "not on the allowlist"},
		{list, `"differential"`, `"spec_conformance"`, cohort.CheckProperty, `"expected" is missing`},
		{word, `"variant"`, `"other"`, cohort.CheckProperty, `"variant" is missing`},
		{word, `tip\n\n`, `tip\n`, cohort.CheckProperty, `"variant" is the same as "source"`},
	} {
		t.Run(e.message, func(t *testing.T) {
			s := newScratch(t, wick)
			s.forge(e.file, e.old, e.with)
			s.refused(e.check, e.file, e.message)
		})
	}
}

func TestMyFormInputsDifferByMoreThanWhiteSpace(t *testing.T) {
	s := newScratch(t, wick)
	s.replace(wickManifest, `* oil\n`, ` flame\ntip`)
	s.replace(wickManifest, sum("* oil\n"), sum(" flame\ntip"))
	s.forge(list, `* oil\n`, ` flame\ntip`)
	s.refused(cohort.CheckProperty, word, "that of wick/list.json, white space aside")
}

func TestAMyFormCaseIsNeverLeftOut(t *testing.T) {
	s := newScratch(t, wick)
	s.write("wick/more.json", "{}")
	s.refused(cohort.CheckListing, "wick/more.json", "unlisted")
	s.check(os.Mkdir(s.path("lost"), 0o700))
	s.check(os.Rename(s.path("wick/more.json"), s.path("lost/more.json")))
	s.refused(cohort.CheckManifest, "lost", "no MANIFEST.json")
}

func TestOneCohortMayHoldBothSpellings(t *testing.T) {
	s := newScratch(t, wick, lantern)
	s.admitted(cohort.DefaultLimits())
	s.replace(manifest, `"schema": "globoracle/cohort-manifest/v1",`, "")
	s.refused(cohort.CheckManifest, manifest, `"schema" is missing`)
}
