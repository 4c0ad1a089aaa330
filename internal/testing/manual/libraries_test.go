package manual

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/oracles"
)

func TestTheLibrariesPageShowsALiveRun(t *testing.T) {
	chosen := append(lineup.Subjects(registry.All()), lineup.Oracles(registry.All())...)
	table := replay(t, "found-", chosen)
	var lines []string
	for column, m := range table.Implementations {
		differing, answered := differences(t, table, column)
		if m.Oracle == oracles.Git {
			if len(differing) > 0 {
				t.Fatalf("Git is the measure, and differs on %s", table.Cases[differing[0]].ID)
			}
			continue
		}
		lines = append(lines, "", fmt.Sprintf("## %s %s: %s", m.Name, render.MarkdownText(m.Version), chosen[column].Ref.About), "",
			fmt.Sprintf("Of the %s that it answers, %s differs on %d.", text.Count(answered, "found case"), m.Name, len(differing)))
		if len(differing) > 0 {
			lines = append(lines, "", "| Rules or pattern | Path | Expected | Its answer | The rule |", "|---|---|---|---|---|")
		}
		for _, i := range differing {
			lines = append(lines, difference(table.Cases[i], table.At(i, column).Actual))
		}
	}
	syncBlock(t, "docs/libraries.md", "libraries", append(lines, ""))
}

// differences returns the cases on which an implementation leaves the contract,
// whether or not the record declares it.
func differences(t *testing.T, table *oracles.Table, column int) (differing []int, answered int) {
	for i, c := range table.Cases {
		switch result := table.At(i, column); {
		case result.Outcome == oracles.Error:
			t.Fatalf("%s, %s: %s", table.Implementations[column].Name, c.ID, result.Reason)
		case result.Actual.Exists():
			answered++
			if !c.Expected.Admits(result.Actual) {
				differing = append(differing, i)
			}
		}
	}
	return differing, answered
}

func difference(c *corpus.Case, actual corpus.Answer) string {
	why := render.MarkdownText(c.Note)
	if c.ADR != "" {
		why += " See [decision " + c.ADR + "](adr/README.md)."
	}
	return "| " + strings.Join([]string{rulesOrPattern(c), candidate(c), answer(c.Kind, c.Expected), answer(c.Kind, actual), why}, " | ") + " |"
}

func rulesOrPattern(c *corpus.Case) string {
	if c.Kind != corpus.Ignore {
		options := c.Flags.Names()
		if c.Kind != corpus.MatchGlobPath {
			options = slices.Insert(options, 0, string(c.Kind))
		}
		return code(c.Pattern) + aside(strings.Join(options, ", "))
	}
	files := []string{code(c.IgnoreRules...)}
	for _, nested := range c.NestedRules {
		files = append(files, "in "+code(nested.Directory+"/")+": "+code(nested.Rules...))
	}
	if len(c.ExcludeRules) > 0 {
		files = append(files, "excludes: "+code(c.ExcludeRules...))
	}
	if c.IgnoreCase {
		files = append(files, "case folded")
	}
	return strings.Join(files, "; ")
}

func candidate(c *corpus.Case) string {
	switch {
	case len(c.Paths) > 0:
		return code(c.Paths...)
	case c.CandidateIsDir:
		return code(c.Path) + aside("directory")
	case c.CandidateIsSymlink:
		return code(c.Path) + aside("symlink")
	}
	return code(c.Path)
}

func answer(kind corpus.Kind, a corpus.Answer) string {
	switch {
	case a.Form() == corpus.FormRejected:
		return "rejected"
	case a.Form() != corpus.FormVerdict:
		return code(a.String())
	case kind == corpus.Ignore:
		return map[bool]string{true: "ignored", false: "kept"}[a.Positive()]
	}
	return map[bool]string{true: "match", false: "no match"}[a.Positive()]
}

func code(texts ...string) string {
	spans := make([]string, len(texts))
	for i, s := range texts {
		spans[i] = render.MarkdownCode(s)
	}
	return strings.Join(spans, ", ")
}

func aside(s string) string {
	if s == "" {
		return ""
	}
	return " (" + render.MarkdownText(s) + ")"
}
