package fastglob_test

import (
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestItValidatesAndThenMatchesBytes(t *testing.T) {
	m := testenv.Oracle(t, "fast-glob", lineup.Options{})
	for q, want := range map[*corpus.Question]string{
		{Kind: corpus.Matcher, Pattern: "\xFF*", Path: "\xFFa"}: "true",
		{Kind: corpus.Matcher, Pattern: "\xFF*", Path: "\xFEa"}: "false",
		{Kind: corpus.MatchGlobPath, Pattern: "*", Path: "a/b"}: "false",
		{Kind: corpus.MatchGlobPath, Pattern: "[a", Path: "[a"}: `"rejected"`,
		{Kind: corpus.CompileError, Pattern: "{a,b"}:            `"rejected"`,
		{Kind: corpus.CompileError, Pattern: "{a,b}"}:           "true",
	} {
		if got := oracles.Ask(t.Context(), m.Adapter, []*corpus.Question{q})[0]; got.Answer.String() != want {
			t.Errorf("%s: got %s, %v; want %s", q.AppendJSON(nil), got.Answer, got.Err, want)
		}
	}
}
