package render_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

func TestGitHubSaysHowManyAnnotationsAreLeftOut(t *testing.T) {
	for counts, want := range map[[2]int]string{{10, 10}: "", {11, 0}: "1 error left out", {3, 12}: "2 warnings left out", {25, 11}: "15 errors and 1 warning left out"} {
		r := report.Blank("validate")
		r.AddCheck("a", slices.Repeat([]corpus.Problem{{Severity: corpus.Error, Message: "m"}}, counts[0])...)
		r.AddCheck("b", slices.Repeat([]corpus.Problem{{Severity: corpus.Warning, Message: "m"}}, counts[1])...)
		_, notice, _ := strings.Cut(reporttest.Render(t, r, "github"), "::notice title=")
		if got, _, _ := strings.Cut(notice, "::"); got != want {
			t.Errorf("%v: got %q, want %q", counts, got, want)
		}
	}
}

func TestGitHubNamesOnlyFilesOfTheUser(t *testing.T) {
	r := validated(t)
	if got := reporttest.Render(t, r, "github"); !strings.HasPrefix(got, "::error file=cases/a.jsonl,line=2,") {
		t.Errorf("a file on disk gives:\n%s", got)
	}
	r.Corpus.Files[0].Path = ""
	if got := reporttest.Render(t, r, "github"); !strings.HasPrefix(got, "::error title=") || !strings.Contains(got, "a.jsonl:2") {
		t.Errorf("a shipped file gives:\n%s", got)
	}
}
