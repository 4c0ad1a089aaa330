package oracles

import (
	"errors"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func elsewhere() corpus.Platform {
	if corpus.Host() == corpus.POSIX {
		return corpus.Windows
	}
	return corpus.POSIX
}

func TestRouting(t *testing.T) {
	type question = corpus.Question
	const folded = corpus.CaseInsensitive
	for _, row := range []struct {
		c     corpus.Case
		owner Oracle
		skip  SkipReason // the first that applies
	}{
		{corpus.Case{Question: question{Kind: corpus.Ignore, Path: "\xFF"}}, Git, ""},
		{corpus.Case{Question: question{Kind: corpus.Ignore}, Platform: elsewhere()}, Git, SkipPlatform},
		{corpus.Case{Question: question{Kind: corpus.MatchGlobPath, Path: "\xFF"}, Source: corpus.SourceFastGlob}, FastGlob, ""},
		{corpus.Case{Question: question{Kind: corpus.Matcher, Path: "é"}, Source: corpus.SourceHandwritten, Platform: corpus.Host()}, Zlob, ""},
		{corpus.Case{Question: question{Kind: corpus.CompileError}, Platform: elsewhere()}, Zlob, SkipPlatform},
		{corpus.Case{Question: question{Kind: corpus.CompileError, Flags: folded}}, Zlob, SkipCompileError},
		{corpus.Case{Question: question{Kind: corpus.MatchGlobPath, Flags: folded}}, Zlob, SkipMatchGlobPath},
		{corpus.Case{Question: question{Kind: corpus.AbsolutePattern, Flags: folded}}, Zlob, SkipAbsolutePattern},
		{corpus.Case{Question: question{Kind: corpus.Matcher, Flags: folded, Path: "\xFF"}}, Zlob, SkipCaseInsensitive},
		{corpus.Case{Question: question{Kind: corpus.Matcher, Path: "\xFF"}}, Zlob, SkipNonUTF8},
		{corpus.Case{Question: question{Kind: corpus.MatchPaths, Flags: corpus.NoCheck, Pattern: "\xFF"}}, Zlob, SkipNonUTF8},
		{corpus.Case{Question: question{Kind: corpus.MatchPathsAt, BasePath: "\xFF"}}, Zlob, SkipNonUTF8},
		{corpus.Case{Question: question{Kind: corpus.MatchPaths, Paths: []string{"a", "\xFF"}}}, Zlob, SkipNonUTF8},
		{corpus.Case{Question: question{Kind: corpus.MatchPaths, Flags: corpus.NoCheck}}, Zlob, SkipNoCheckEmpty},
		{corpus.Case{Question: question{Kind: corpus.MatchPaths, Flags: corpus.NoCheck, Paths: []string{"a"}}}, Zlob, ""},
	} {
		for _, oracle := range []Oracle{Git, Zlob, FastGlob, ""} {
			want := SkipOtherOracle
			if oracle == row.owner || oracle == "" && row.skip == SkipPlatform {
				want = row.skip
			} else if oracle == "" {
				want = ""
			}
			m := Implementation{Oracle: oracle, Kinds: corpus.Kinds()}
			got, settled := m.Settle(&row.c)
			if got.Reason != string(want) || settled != (want != "") || settled && got.Outcome != Skipped {
				t.Errorf("%q on %+v: got %+v, want %q", oracle, row.c, got, want)
			}
		}
	}
}

func TestWhatCannotBeAskedIsNeverSkipped(t *testing.T) {
	plain := corpus.Case{Question: corpus.Question{Kind: corpus.Matcher, Flags: corpus.Braces}}
	damaged := corpus.Case{Question: corpus.Question{Kind: corpus.CompileError}, Platform: elsewhere(), Damaged: true}
	exact := corpus.Case{Question: corpus.Question{Kind: corpus.CompileError}, Expected: rejectedAt(0)}
	gaps := map[string]string{"braces": "later", "error_offset": "never"}
	for _, row := range []struct {
		m    Implementation
		c    corpus.Case
		want Result
	}{
		{Implementation{Oracle: Zlob}, damaged, Result{Outcome: Error, Reason: ReasonDamaged}},
		{Implementation{Oracle: Git}, corpus.Case{Damaged: true}, Result{Outcome: Error, Reason: ReasonDamaged}},
		{Implementation{Fault: errors.New("broken")}, plain, Result{Outcome: Error, Reason: "broken"}},
		{Implementation{Unavailable: errors.New("absent")}, plain, Result{Outcome: NotJudged, Reason: "absent"}},
		{Implementation{}, plain, Result{Outcome: NotJudged, Reason: "it does not answer kind matcher"}},
		{Implementation{Kinds: corpus.Kinds(), Gaps: gaps}, plain, Result{Outcome: NotJudged, Reason: "braces: later"}},
		{Implementation{Kinds: corpus.Kinds(), Gaps: gaps}, exact, Result{Outcome: NotJudged, Reason: "error_offset: never"}},
	} {
		if got, _ := row.m.Settle(&row.c); got != row.want {
			t.Errorf("got %+v, want %+v", got, row.want)
		}
	}
}
