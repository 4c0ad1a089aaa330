package stored_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/stored"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/oracles"
)

func replay(t *testing.T, c *corpus.Corpus, selection report.Selection) *report.Report {
	oracle := reporttest.Subject("git") // it skips every case
	oracle.Oracle = oracles.Git
	return reporttest.Replay(t, c, selection, reporttest.Subject("mine"), oracle)
}

// split replays each shard, and lets edit change its report before it is stored.
func split(t *testing.T, c *corpus.Corpus, selection report.Selection, count int, edit func(*report.Report)) []stored.Report {
	parts := make([]stored.Report, count)
	for i := range parts {
		selection.Shard = report.Shard{Index: i + 1, Count: count}
		r := replay(t, c, selection)
		if edit != nil {
			edit(r)
		}
		parts[i] = reporttest.Store(t, r, fmt.Sprintf("%d.json", i+1))
	}
	return parts
}

func merge(t *testing.T, parts []stored.Report) *report.Report {
	t.Helper()
	whole, err := stored.Merge(parts)
	if err != nil {
		t.Fatal(err)
	}
	return whole
}

func corpusOf(t *testing.T, paths ...string) *corpus.Corpus {
	var lines strings.Builder
	for i, path := range paths {
		lines.WriteString(reporttest.Record(fmt.Sprint("case-", i), path))
	}
	return reporttest.Corpus(t, "a.jsonl", lines.String())
}

func TestMergedShardsAreTheBytesOfOneRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	paths := []string{"a", "a", "gap", "gap", "wrong", "crash", "reject"}
	for range 60 {
		var files []string
		for _, name := range []string{"z.jsonl", "a.jsonl"} {
			var lines strings.Builder
			for i := range 5 + random.IntN(6) {
				lines.WriteString(reporttest.Record(fmt.Sprint("case-", name[:1], i), paths[random.IntN(len(paths))]))
				lines.WriteString([]string{"", "", "", "\n", "damaged\n", reporttest.Record("twin", "a")}[random.IntN(6)])
			}
			files = append(files, name, lines.String())
		}
		c, selection := reporttest.Corpus(t, files...), []report.Selection{{}, {IDs: []string{"case-a*"}}}[random.IntN(2)]
		parts := split(t, c, selection, 1+random.IntN(5), nil)
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		if got, want := reporttest.Render(t, merge(t, parts), "json"), reporttest.Render(t, replay(t, c, selection), "json"); got != want {
			t.Fatalf("%d shards give\n%s\nand one run\n%s", len(parts), got, want)
		}
	}
}

func TestCapabilitiesAreJudgedOnTheWholeRun(t *testing.T) {
	for other, want := range map[string]int{"a": 0, "gap": 1} {
		parts := split(t, corpusOf(t, "gap", other), report.Selection{}, 2, nil)
		if len(parts[0].FailedChecks()) != 1 {
			t.Fatal("the first shard alone should fail the check")
		}
		if whole := merge(t, parts); len(whole.FailedChecks()) != want || len(whole.Problems) != want {
			t.Errorf("with %q: %v, %v", other, whole.Checks, whole.Problems)
		}
	}
}

func TestWhatAnyShardFoundIsKeptOnce(t *testing.T) {
	at := func(line int) corpus.Problem {
		return corpus.Problem{Check: "known", Severity: corpus.Error, File: "known.jsonl", Line: line, Message: "gone"}
	}
	found := [][]corpus.Problem{nil, {at(9), at(5)}, {at(2), at(5)}}
	whole := merge(t, split(t, corpusOf(t, "a", "b", "c"), report.Selection{}, 3, func(r *report.Report) {
		r.AddCheck("known", found[r.Selection.Shard.Index-1]...)
		r.AllowGaps = r.Selection.Shard.Index == 1
		r.Sections = []report.Section{{Title: "The same in each"}}
	}))
	if want := []corpus.Problem{at(2), at(5), at(9)}; !slices.Equal(whole.Problems, want) {
		t.Errorf("got %v, want %v", whole.Problems, want)
	}
	if want := (report.Check{Name: "known", Status: report.CheckFail, Detail: "3 errors"}); !slices.Contains(whole.Checks, want) {
		t.Errorf("got %v, want %v", whole.Checks, want)
	}
	if whole.AllowGaps || len(whole.Sections) != 1 {
		t.Errorf("gaps allowed: %t; sections: %v", whole.AllowGaps, whole.Sections)
	}
}

func TestDifferentBuildsAreAWarning(t *testing.T) {
	whole := merge(t, split(t, corpusOf(t, "a", "b"), report.Selection{}, 2, func(r *report.Report) {
		r.Implementations[0].SHA256 = fmt.Sprint("hash", r.Selection.Shard.Index)
	}))
	if whole.Conclude() != report.Clean || whole.Implementations[0].SHA256 != "" || len(whole.Problems) != 1 || !strings.Contains(whole.Problems[0].Message, "hash2 in shard 2") {
		t.Errorf("got %+v", whole)
	}
}

func TestWhatIsNotOneWholeRunIsRefused(t *testing.T) {
	type parts = []stored.Report
	cut := func(part stored.Report, n int) {
		part.Results = slices.Values(slices.Collect(part.Results)[:n])
	}
	for want, spoil := range map[string]func(parts) parts{
		"only 3 of 4 shards, which is not the whole run; missing: 2/4": func(p parts) parts { return slices.Delete(p, 1, 2) },
		"missing: 1/4, 2/4, 4/4":                      func(p parts) parts { return p[2:3] },
		"11/1000000000, and 999999989 more":           func(p parts) parts { p[0].Selection.Shard.Count = 1e9; return p[:1] },
		"shard 1/4 is there twice":                    func(p parts) parts { return append(p[:3], p[0]) },
		"2.json is no shard":                          func(p parts) parts { p[1].Selection.Shard = report.Shard{}; return p },
		"differ in the number of shards":              func(p parts) parts { p[1].Selection.Shard.Count = 5; return p },
		"differ in the command":                       func(p parts) parts { p[1].Command = "audit"; return p },
		"differ in the corpus":                        func(p parts) parts { p[3].Corpus.SHA256 = "other"; return p },
		"1.json: every case\n4.json: --id 'c*'":       func(p parts) parts { p[3].Selection.IDs = []string{"c*"}; return p },
		"differ in the host":                          func(p parts) parts { p[1].Host.OS = "windows"; return p },
		"differ in the implementations":               func(p parts) parts { p[1].Implementations = p[1].Implementations[:1]; return p },
		"2.json: mine 2.0.0":                          func(p parts) parts { p[1].Implementations[0].Version = "2.0.0"; return p },
		"differ in the checks":                        func(p parts) parts { p[1].AddCheck("known"); return p },
		`2.json differs from an earlier shard in the`: func(p parts) parts { p[0].Attach("k", 1); p[1].Attach("k", 2); return p },
		"2.json does not hold the cases of shard 2/4": func(p parts) parts { p[1].Results = p[0].Results; return p },
		"2.json lacks results":                        func(p parts) parts { cut(p[1], 2); return p },
		"3.json lacks results":                        func(p parts) parts { cut(p[2], 3); return p },
		"4.json lacks results":                        func(p parts) parts { cut(p[3], 2); return p },
	} {
		_, err := stored.Merge(spoil(split(t, corpusOf(t, strings.Split("abcdefgh", "")...), report.Selection{}, 4, nil)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
