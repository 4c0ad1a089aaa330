package shell_test

import (
	"slices"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/hunt/shell"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestBatchedAndIsolatedBashAgree(t *testing.T) {
	n := 5000
	if testing.Short() {
		n = 200
	}
	m := testenv.Oracle(t, "bash", lineup.Options{})
	questions := shell.Sample(shell.Bash(), corpus.BashGlob, n)
	batched, isolated := oracles.Ask(t.Context(), m.Adapter, questions), oracles.Ask(t.Context(), m.Defining(), questions)
	for i, q := range questions {
		if !batched[i].Answer.Exists() || batched[i].Answer.String() != isolated[i].Answer.String() {
			t.Errorf("%s: batched %+v, isolated %+v", q.AppendJSON(nil), batched[i], isolated[i])
		}
	}
}

// A feature that is only ever in questions with the answer false is hardly tested.
func TestEveryFeatureComesUpInAMatch(t *testing.T) {
	common := []string{
		"*", "?", "class", "range", "named class", "[!...]", "[^...]", "escape", "escape in class", "dot name", "case folding", "non-ASCII", "locale",
		"extglob", "!(...)", "nested group", "empty alternative", "trailing slash", "collating element", "punctuation",
	}
	for _, test := range []struct {
		oracle string
		kind   corpus.Kind
		more   []string
	}{
		{"bash", corpus.BashGlob, []string{"braces", "brace range", "leading **/", "trailing /**", "directory"}},
		{"glibc", corpus.Fnmatch, []string{"empty path", "slash in group"}},
	} {
		tactic := shell.Bash()
		if test.kind == corpus.Fnmatch {
			tactic = shell.Fnmatch()
		}
		questions := shell.Sample(tactic, test.kind, 10_000)
		var seen syntax.Shape
		matches := 0
		for i, reply := range oracles.Ask(t.Context(), testenv.Oracle(t, test.oracle, lineup.Options{}).Adapter, questions) {
			if reply.Answer.Positive() {
				seen, matches = seen.With(tactic.Shape(questions[i])), matches+1
			}
		}
		if matches < len(questions)/4 || matches > len(questions)*3/4 {
			t.Errorf("%s: %d of %d match", test.kind, matches, len(questions))
		}
		for _, feature := range slices.Concat(common, test.more, test.kind.Options().Names()) {
			if !slices.Contains(tactic.Vocabulary.Names(seen), feature) {
				t.Errorf("%s: no match has %s", test.kind, feature)
			}
		}
	}
}

func TestWhatIsOnlyAnArtefactOfAskingIsNotHunted(t *testing.T) {
	admits := func(pattern string, isDir bool) bool {
		return shell.Bash().Admits(&corpus.Question{Kind: corpus.BashGlob, Pattern: pattern, Path: "a", Options: corpus.OptExtglob, CandidateIsDir: isDir})
	}
	for _, pattern := range []string{"./a", "*//a", "a/{,b}/c", `\./a`, "a/", "{a/,*b}", "${a,b}", "@(a*", "@({a),(b})", "{@,+}(a)", `a\`, "{Z..a}"} {
		if admits(pattern, false) {
			t.Errorf("%q is hunted", pattern)
		}
	}
	for _, pattern := range []string{"*/", "@(a)/", ".a", "a/{b,c}/d", `a\\`, "{1..3}", "a(b"} {
		if !admits(pattern, false) {
			t.Errorf("%q is not hunted", pattern)
		}
	}
	if !admits("a/", true) {
		t.Error("a plain word with a last slash is not hunted for a directory")
	}
}

func TestASubjectsGapsAreLeftOut(t *testing.T) {
	scope := generate.Scope{Kind: corpus.Fnmatch, Subject: &oracles.Implementation{Gaps: map[string]string{"pathname": "no", "locale": "no"}}}
	for g, i := generate.New(1, 0), 0; i < 200; i++ {
		g.Swarm()
		if q := shell.Fnmatch().Generate(g, scope)[0].Question; q.Options.Has(corpus.OptPathname) || q.Locale != corpus.LocaleC {
			t.Fatalf("%s", q.AppendJSON(nil))
		}
	}
}
