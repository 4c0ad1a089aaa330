package conform

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/conform/convert"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

const shipped = "../../conformance/cohort"

// admit returns the cohort at dir, cut down to the cases with those ids if any are given.
func admit(t *testing.T, dir string, ids ...string) *cohort.Cohort {
	t.Helper()
	c, err := cohort.Admit(dir, cohort.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	c.Cases = slices.DeleteFunc(c.Cases, func(k *cohort.Case) bool { return len(ids) > 0 && !slices.Contains(ids, k.Origin.ID) })
	if len(c.Cases) == 0 {
		t.Fatalf("no case: %+v", c.Report("").Problems)
	}
	return c
}

// expectAll requires one outcome of every case, with a text in its detail.
func expectAll(t *testing.T, c *cohort.Cohort, options Options, outcome oracles.Outcome, detail string) *report.Report {
	t.Helper()
	r, err := Run(t.Context(), c, options)
	if err != nil {
		t.Fatal(err)
	}
	results := slices.Collect(r.Results)
	if len(results) != len(c.Cases) {
		t.Fatalf("%d results for %d cases", len(results), len(c.Cases))
	}
	for _, result := range results {
		if result.Outcome != outcome || !strings.Contains(result.Detail, detail) {
			t.Errorf("%s: %s: %s; want %s: %s", result.File, result.Outcome, result.Detail, outcome, detail)
		}
	}
	return r
}

func needOracles(t *testing.T) {
	t.Helper()
	testenv.Oracle(t, "git@2.52.0", lineup.Options{})
	testenv.Oracle(t, "zlob", lineup.Options{})
}

func TestShippedCohortPassesWithEveryProperty(t *testing.T) {
	needOracles(t)
	c := admit(t, shipped)
	expectAll(t, c, Options{}, oracles.Pass, "")
	expectAll(t, c, Options{Command: testConverter("none")}, oracles.Pass, "")
	for _, property := range cohort.Properties() {
		if !slices.ContainsFunc(c.Cases, func(k *cohort.Case) bool { return k.Property == property }) {
			t.Errorf("no case has the property %s", property)
		}
	}
}

func TestEachShippedCorpusPassesAlone(t *testing.T) {
	needOracles(t)
	folders, err := os.ReadDir(shipped)
	if err != nil || len(folders) < 2 {
		t.Fatal(folders, err)
	}
	for _, folder := range folders {
		expectAll(t, admit(t, filepath.Join(shipped, folder.Name())), Options{}, oracles.Pass, "")
	}
}

// Each fault is caught by the property itself, and not by a guard beside it.
func TestABrokenConverterFailsEachProperty(t *testing.T) {
	needOracles(t)
	for _, test := range []struct{ fault, id, detail string }{
		{"drops-anchors", "anchored", "spec_conformance: f(input) must equal expected"},
		{"drops-negations", "excluded-parent", "differential: f(input) must equal live git 2.52.0"},
		{"doubles-backslashes", "class-round-trip", "idempotence: f(f(input)) must equal f(input)"},
		{"reads-caret-as-member", "class-negation", "ast_equivalence: f(respelled) must equal f(input)"},
		{"reads-comments-as-rules", "comment-line", "metamorphic: f(transformed) must equal f(input)"},
	} {
		expectAll(t, admit(t, shipped, test.id), Options{Command: testConverter(test.fault)}, oracles.Failed, test.detail)
	}
}

func TestAConverterThatDoesNoWorkFailsEveryShippedCase(t *testing.T) {
	needOracles(t)
	for _, command := range [][]string{{"true"}, {"cat"}, {"echo", "true"}} {
		expectAll(t, admit(t, shipped), Options{Command: command}, oracles.Failed, "")
	}
}

func TestConstantVerdictsFailEveryShippedRelation(t *testing.T) {
	for _, c := range admit(t, shipped).Cases {
		if c.Property != cohort.Metamorphic || !c.Pair().IsScenario() {
			continue
		}
		questions, _ := convert.Questions(c.SourceFormat, string(c.Input))
		constant := []string{"printf", strings.Repeat("true\n", len(questions))}
		expectAll(t, admit(t, shipped, c.Origin.ID), Options{Command: constant}, oracles.Failed, "must differ from")
	}
}

func TestAConverterThatGivesNoAnswerIsAnError(t *testing.T) {
	for detail, command := range map[string][]string{
		"exit status 3": {"sh", "-c", "cat; exit 3"}, "died": {"sh", "-c", "kill -9 $$"}, "cannot start": {"./no-such-converter"},
	} {
		expectAll(t, admit(t, shipped, "class-round-trip"), Options{Command: command}, oracles.Error, detail)
	}
	hangs := Options{Command: []string{"sleep", "60"}, Lineup: lineup.Options{Timeout: 50 * time.Millisecond}}
	expectAll(t, admit(t, shipped, "class-round-trip"), hangs, oracles.Error, "timed out")
}

func TestTheLiveOracleIsHeldToTheRecord(t *testing.T) {
	needOracles(t)
	c := admit(t, shipped, "excluded-parent")
	c.Cases[0].Expected = "false\nfalse\n"
	expectAll(t, c, Options{}, oracles.Failed, "live git 2.52.0 must equal expected")
}

func TestAnotherOracleVersionIsNotJudged(t *testing.T) {
	c := admit(t, shipped, "excluded-parent", "negated-range")
	for _, k := range c.Cases {
		k.Oracle.Version = "99.0.0"
	}
	for _, command := range [][]string{nil, {"true"}} {
		if r := expectAll(t, c, Options{Command: command}, oracles.NotJudged, "99.0.0"); r.Conclude() != report.Gaps {
			t.Errorf("got %v", r.Conclude())
		}
	}
}

func TestANewerGitIsNotJudged(t *testing.T) {
	newer := filepath.Join(t.TempDir(), "git")
	if err := os.WriteFile(newer, []byte("#!/bin/sh\necho git version 2.53.0\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	options := Options{Lineup: lineup.Options{Git: newer}}
	expectAll(t, admit(t, shipped+"/gitignore"), options, oracles.NotJudged, "the case names git 2.52.0, and the one found is 2.53.0")
}

func TestRelations(t *testing.T) {
	few, more := output{text: "few", verdicts: []bool{true, false}}, output{text: "more", verdicts: []bool{true, true}}
	for relation, want := range map[cohort.Relation][3]bool{
		cohort.Equal: {true, false, false}, cohort.Different: {false, true, true},
		cohort.Subset: {true, true, false}, cohort.Superset: {true, false, true},
	} {
		got := [3]bool{relate(few, relation, few) == nil, relate(few, relation, more) == nil, relate(more, relation, few) == nil}
		if got != want {
			t.Errorf("%s: got %v, want %v", relation, got, want)
		}
	}
}

func TestScoreboardCountsAndOrder(t *testing.T) {
	row := func(corpus string, from convert.Format, property cohort.Property, source string) *cohort.Case {
		return &cohort.Case{SourceFormat: from, Property: property, Origin: cohort.Origin{Corpus: corpus, SourceSHA256: source}}
	}
	shared := row("b", "a", cohort.Differential, "0")
	cases := []*cohort.Case{
		shared, shared, shared, shared, row("a", "z", cohort.Differential, "0"),
		row("a", "y", cohort.Metamorphic, "1"), row("a", "y", cohort.Metamorphic, "0"), row("a", "y", cohort.Idempotence, "2"),
	}
	var results []report.Result
	for _, outcome := range []oracles.Outcome{oracles.Pass, oracles.Failed, oracles.Error, oracles.NotJudged, oracles.Pass, oracles.Pass, oracles.Failed, oracles.Pass} {
		results = append(results, report.Result{Outcome: outcome})
	}
	want := []score{
		{Corpus: "a", SourceFormat: "y", Property: cohort.Idempotence, SourceSHA256: "2", Passed: 1},
		{Corpus: "a", SourceFormat: "y", Property: cohort.Metamorphic, SourceSHA256: "0", Failed: 1},
		{Corpus: "a", SourceFormat: "y", Property: cohort.Metamorphic, SourceSHA256: "1", Passed: 1},
		{Corpus: "a", SourceFormat: "z", Property: cohort.Differential, SourceSHA256: "0", Passed: 1},
		{Corpus: "b", SourceFormat: "a", Property: cohort.Differential, SourceSHA256: "0", Passed: 1, Failed: 2, NotJudged: 1},
	}
	if got := scores(cases, results); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDocutilsExample(t *testing.T) {
	const example = "../../examples/docutils"
	c := admit(t, example+"/cohort")
	want := c.Cases[0].Oracle.Version
	if pins, err := os.ReadFile(example + "/requirements.txt"); err != nil || string(pins) != "docutils=="+want+"\n" {
		t.Fatalf("requirements.txt is %q (%v), and the case names %s", pins, err, want)
	}
	if found, err := (convert.Docutils{}).Version(t.Context()); found != want {
		testenv.Missing(t, fmt.Sprintf("python3 has Docutils %q (%v); run: pip install -r examples/docutils/requirements.txt", found, err))
	}
	converter := Options{Command: []string{"python3", example + "/convert.py", "{from}", "{to}"}}
	expectAll(t, c, converter, oracles.Pass, "differential")
	expectAll(t, c, Options{Command: []string{"cat"}}, oracles.Failed, "must equal live docutils 0.22.4")
	expectAll(t, c, Options{}, oracles.NotJudged, "name a converter with --cmd")
	c.Cases[0].Oracle.Version = "0.22.3"
	expectAll(t, c, converter, oracles.NotJudged, "the one found is 0.22.4")
}
