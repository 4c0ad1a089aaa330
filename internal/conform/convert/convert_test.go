package convert

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestQuestions(t *testing.T) {
	got, err := Questions(IgnoreScenario, `{"rules":["a"],"exclude_rules":["b"],"ignorecase":true,"paths":["d/"]}`)
	want := []*corpus.Question{{Kind: corpus.Ignore, Path: "d", CandidateIsDir: true, IgnoreCase: true, IgnoreRules: []string{"a"}, ExcludeRules: []string{"b"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want[0])
	}
}

func TestRefusedScenarios(t *testing.T) {
	for _, test := range []struct {
		format         Format
		scenario, want string
	}{
		{IgnoreScenario, `{"rules":[],"paths":["a","../b"]}`, "path 2"},
		{IgnoreScenario, `{"rules":[],"paths":[".git/config"]}`, ".git"},
		{IgnoreScenario, `{"rules":[],"nested_rules":[{"directory":"..","rules":["a"]}],"paths":["a"]}`, ".."},
		{IgnoreScenario, `{"rules":[]}`, `no "paths"`},
		{IgnoreScenario, `{"paths":["a"]}`, `no "rules"`},
		{GlobScenario, `{"paths":["a"]}`, `no "pattern"`},
		{GlobScenario, `{"pattern":"a","path":["a"]}`, `did you mean "paths"`},
		{GlobScenario, `{"pattern":"a","flags":["brace"],"paths":["a"]}`, `did you mean "braces"`},
	} {
		if _, err := Questions(test.format, test.scenario); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: %v, want %q", test.scenario, err, test.want)
		}
	}
}

func TestAMissingAnswerIsNoVerdict(t *testing.T) {
	replies := map[string]oracles.Reply{"yes": {Answer: corpus.Verdict(true)}, "gap": {Unsupported: "no"}}
	m := &oracles.Implementation{Kinds: []corpus.Kind{corpus.Matcher}, Gaps: map[string]string{"braces": "none"}}
	f := Through(m, oracles.Func(func(q *corpus.Question) oracles.Reply { return replies[q.Path] }))
	for scenario, wantGap := range map[string]bool{
		`{"pattern":"a","paths":["yes","silent"]}`:           false,
		`{"pattern":"a","paths":["gap","silent"]}`:           false,
		`{"pattern":"a","paths":["yes","gap"]}`:              true,
		`{"pattern":"a","flags":["braces"],"paths":["yes"]}`: true,
	} {
		out, err := f(t.Context(), Pair{GlobScenario, Verdicts}, scenario)
		if err == nil || errors.As(err, new(GapError)) != wantGap {
			t.Errorf("%s: %q, %v; want a gap: %v", scenario, out, err, wantGap)
		}
	}
}

func TestBuiltInRefusesBadInput(t *testing.T) {
	for pair, input := range map[Pair]string{{Record, Record}: `{"id":"a"}`, {Pattern, PatternTree}: "[", {Pattern, Pattern}: "{", {PatternTree, Pattern}: `[{"typ":"star"}]`} {
		if out, err := BuiltIn(t.Context(), pair, input); err == nil || errors.As(err, new(GapError)) {
			t.Errorf("%s of %s: %q, %v", pair, input, out, err)
		}
	}
}

func TestFormatsFillArgumentsButNeverNameTheProgram(t *testing.T) {
	pair := Pair{"echo", "b"}
	if out, err := Command([]string{"echo", "{from}:{to}", "$HOME"}, time.Minute)(t.Context(), pair, "x"); out != "echo:b $HOME\n" || err != nil {
		t.Errorf("got %q, %v", out, err)
	}
	if _, err := Command([]string{"{from}"}, time.Minute)(t.Context(), pair, "x"); err == nil {
		t.Error("a format's name was run as a program")
	}
}

func TestDocutilsReadsNoFile(t *testing.T) {
	docutils := Docutils{Timeout: time.Minute}
	if _, err := docutils.Version(t.Context()); err != nil {
		testenv.Missing(t, err)
	}
	included := filepath.Join(t.TempDir(), "included.rst")
	if err := os.WriteFile(included, []byte("smuggled\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := docutils.Convert(t.Context(), Pair{RST, PseudoXML}, ".. include:: "+included+"\n")
	if err != nil || strings.Contains(out, "smuggled") || !strings.Contains(out, "directive disabled") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestDocutilsWithoutPythonIsAGap(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := (Docutils{}).Version(t.Context()); !errors.As(err, new(GapError)) {
		t.Errorf("got %v", err)
	}
}
