package release

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// evidence is what the gate adds to the report's details.
type evidence struct {
	Version         string        `json:"globoracle"`
	Inventory       string        `json:"inventory"`
	InventorySHA256 string        `json:"inventory_sha256,omitzero"`
	Written         bool          `json:"written"`
	Cases           []caseChange  `json:"cases"`
	Counts          []countChange `json:"counts"`
}

// problems names each case. The counts follow from the cases, so they are
// problems of their own only where nothing else explains them. A waived case
// only warns, until the inventory is written again.
func (e *evidence) problems(waived []string) []corpus.Problem {
	var found []corpus.Problem
	for _, change := range e.Cases {
		problem := corpus.Problem{Severity: corpus.Error, File: change.File, Line: change.Line, ID: change.ID, Message: change.Message}
		if (change.Change == deleted || change.Change == changed) && slices.Contains(waived, change.ID) {
			problem.Severity, problem.Message = corpus.Warning, change.Message+"; a waiver allows it"
		}
		found = append(found, problem)
	}
	if len(found) > 0 {
		return found
	}
	for _, change := range e.Counts {
		problem := failure("%s: %d %s, and the inventory says %d", change.Oracle, change.Now, change.counted(), change.Inventory)
		problem.File = change.File
		found = append(found, problem)
	}
	return found
}

func (e *evidence) changesSection(title string, closing ...string) report.Section {
	s := report.Section{Title: title, Columns: []string{"file", "oracle", "cases", "inventory", "now"}}
	if e.Written { // otherwise each is a problem
		for _, change := range e.Cases {
			s.Text = append(s.Text, fmt.Sprintf("%s: %s: %s", change.File, change.ID, change.Message))
		}
	}
	if len(e.Cases) > 0 {
		s.Text = append(s.Text, e.summary())
	}
	s.Text = append(s.Text, closing...)
	for _, change := range e.Counts {
		s.Rows = append(s.Rows, []string{change.File, string(change.Oracle), change.counted(), strconv.Itoa(change.Inventory), strconv.Itoa(change.Now)})
	}
	return s
}

func (e *evidence) summary() string {
	counts := map[changeKind]int{}
	for _, change := range e.Cases {
		counts[change.Change]++
	}
	var parts []string
	for _, kind := range sortedKeys(counts) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[kind], kind))
	}
	if counts[added] > 0 && len(e.Counts) == 0 {
		return "Cases swapped at equal counts: " + text.Join(parts) + "."
	}
	return "Cases: " + text.Join(parts) + "."
}

// addTo attaches the evidence, and shows people the hashes that programs find
// throughout the report.
func (e *evidence) addTo(r *report.Report, inventory []byte) {
	s := report.Section{
		Title:   "Evidence",
		Text:    []string{fmt.Sprintf("globoracle %s on %s (%s/%s)", e.Version, r.Host.Platform, r.Host.OS, r.Host.Arch)},
		Columns: []string{"input", "sha256"},
		Rows:    [][]string{{"corpus", r.Corpus.SHA256}},
	}
	if len(inventory) > 0 {
		e.InventorySHA256 = fmt.Sprintf("%x", sha256.Sum256(inventory))
		s.Rows = append(s.Rows, []string{"inventory", e.InventorySHA256})
	}
	for _, m := range r.Implementations {
		s.Rows = append(s.Rows, []string{m.Label(), cmp.Or(m.SHA256, "-")})
	}
	r.Sections = append(r.Sections, s)
	r.Attach("release", e)
}
