package vectors

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// printedIDs says how often a verifier printed each id with each status.
type printedIDs map[string]map[report.CheckStatus]int

// tally collects printedIDs from concurrent runs.
type tally struct {
	mu     sync.Mutex
	counts printedIDs
}

func newTally() *tally { return &tally{counts: printedIDs{}} }

func (t *tally) add(v *verdict) {
	if v == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, check := range v.Checks {
		if t.counts[check.Name] == nil {
			t.counts[check.Name] = map[report.CheckStatus]int{}
		}
		t.counts[check.Name][check.Status]++
	}
}

// addCapabilities shows what a verifier printed, and holds its table to that.
func (r *Registry) addCapabilities(to *report.Report, name string, printed printedIDs) {
	var found []corpus.Problem
	for _, message := range r.differences(name, printed) {
		found = append(found, corpus.Problem{Severity: corpus.Error, File: r.path, Message: message})
	}
	to.AddCheck(report.CheckCapabilities, found...)
	to.Attach("capabilities", printed)

	section := report.Section{Title: "Capabilities", Columns: []string{"id", "declared", "pass", "fail", "skip"}}
	for _, id := range r.idsOf(name, printed) {
		row := []string{id, r.declaration(name, id)}
		for _, status := range []report.CheckStatus{report.CheckPass, report.CheckFail, report.CheckSkip} {
			row = append(row, strconv.Itoa(printed[id][status]))
		}
		section.Rows = append(section.Rows, row)
	}
	to.Sections = append(to.Sections, section)
}

// How a registry may declare an id for a verifier.
const (
	listed      = "yes"
	conditional = "conditional"
	unlisted    = "no"
)

func (r *Registry) declaration(name, id string) string {
	if _, ok := r.conditional[name][id]; ok {
		return conditional
	}
	if slices.Contains(r.tables[name], id) {
		return listed
	}
	return unlisted
}

// idsOf returns the ids that a verifier printed or declares. A key of its gaps
// that is no registered id, such as "note", is not among them.
func (r *Registry) idsOf(name string, printed printedIDs) []string {
	ids := slices.AppendSeq(slices.Clone(r.tables[name]), maps.Keys(printed))
	for id := range r.conditional[name] {
		if r.emitted[id] {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r *Registry) differences(name string, printed printedIDs) (messages []string) {
	_, hasTable := r.tables[name]
	if !hasTable {
		messages = append(messages, fmt.Sprintf("there is no table for %q; add one, or choose with --implementation from: %s", name, text.Join(r.implementations())))
	}
	for _, id := range r.idsOf(name, printed) {
		emitted, registered := r.emitted[id]
		switch declared := r.declaration(name, id); {
		case !registered:
			messages = append(messages, fmt.Sprintf("%s prints or lists %q, which is not a registered id", name, id))
		case !emitted:
			messages = append(messages, fmt.Sprintf("%s prints or lists %q, which no verifier may print", name, id))
		case declared == unlisted && hasTable:
			messages = append(messages, fmt.Sprintf("%s printed %q, and its table lacks it", name, id))
		case declared == listed && printed[id] == nil:
			messages = append(messages, fmt.Sprintf("the table of %s lists %q, and it never printed that", name, id))
		}
	}
	return messages
}
