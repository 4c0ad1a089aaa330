package conform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/conform/convert"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

const scoreboardKey, scoreboardTitle = "scoreboard", "Scoreboard"

// score counts the cases that share a corpus, format pair, property and source.
type score struct {
	Corpus         string          `json:"corpus"`
	SourceFormat   convert.Format  `json:"source_format"`
	TargetFormat   convert.Format  `json:"target_format"`
	Property       cohort.Property `json:"property"`
	ManifestSHA256 string          `json:"manifest_sha256"`
	SourceSHA256   string          `json:"source_sha256"`

	Passed    int `json:"passed"`
	Failed    int `json:"failed"` // errors too
	NotJudged int `json:"not_judged"`
}

func (s score) key() []string {
	return []string{s.Corpus, string(s.SourceFormat), string(s.TargetFormat), string(s.Property), s.ManifestSHA256, s.SourceSHA256}
}

// scores returns the rows in the order of their keys. results follow cases.
func scores(cases []*cohort.Case, results []report.Result) []score {
	var rows []score
	for i, c := range cases {
		row := score{
			Corpus: c.Origin.Corpus, SourceFormat: c.SourceFormat, TargetFormat: c.TargetFormat, Property: c.Property,
			ManifestSHA256: c.Origin.ManifestSHA256, SourceSHA256: c.Origin.SourceSHA256,
		}
		at, found := slices.BinarySearchFunc(rows, row, func(a, b score) int { return slices.Compare(a.key(), b.key()) })
		if !found {
			rows = slices.Insert(rows, at, row)
		}
		switch results[i].Outcome {
		case oracles.Pass:
			rows[at].Passed++
		case oracles.NotJudged:
			rows[at].NotJudged++
		default:
			rows[at].Failed++
		}
	}
	return rows
}

func addScoreboard(r *report.Report, cases []*cohort.Case, results []report.Result) {
	rows := scores(cases, results)
	section := report.Section{
		Title:   scoreboardTitle,
		Columns: []string{"corpus", "from", "to", "property", "passed", "failed", "not judged", "manifest SHA-256", "source SHA-256"},
	}
	for _, s := range rows {
		section.Rows = append(section.Rows, []string{
			s.Corpus, string(s.SourceFormat), string(s.TargetFormat), string(s.Property),
			strconv.Itoa(s.Passed), strconv.Itoa(s.Failed), strconv.Itoa(s.NotJudged), s.ManifestSHA256, s.SourceSHA256,
		})
	}
	r.Sections = append(r.Sections, section)
	r.Attach(scoreboardKey, rows)
}

// TakeMyFormScoreboard removes a report's scoreboard section, and returns the rows as
// MyForm's own runner prints them. That has two counts, so whatever did not pass is failed.
func TakeMyFormScoreboard(r *report.Report) string {
	rows, _ := r.Details[scoreboardKey].([]score)
	if rows == nil {
		return ""
	}
	r.Sections = slices.DeleteFunc(r.Sections, func(s report.Section) bool { return s.Title == scoreboardTitle })
	var lines []string
	for _, s := range rows {
		lines = append(lines, strings.Join([]string{
			s.Corpus, string(s.SourceFormat + "->" + s.TargetFormat), string(s.Property), s.ManifestSHA256, s.SourceSHA256,
			strconv.Itoa(s.Passed), strconv.Itoa(s.Failed + s.NotJudged),
		}, "\t")+"\n")
	}
	slices.Sort(lines) // by the pair as it is spelled here; a tab sorts before all that a name may hold
	return "corpus\tformat_pair\tproperty\tmanifest_sha256\tsource_sha256\tpassed\tfailed\n" + strings.Join(lines, "")
}
