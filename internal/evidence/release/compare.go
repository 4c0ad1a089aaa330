package release

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/pairing"
	"github.com/globoracle/globoracle/oracles"
)

// caseChange is how one case differs from the inventory.
type caseChange struct {
	Change  changeKind `json:"change"`
	File    string     `json:"file"`
	Line    int        `json:"line,omitzero"`
	ID      string     `json:"id"`
	Message string     `json:"message"`
}

type changeKind string

// Where several apply to a case, it takes the first.
const (
	added    changeKind = "added"
	deleted  changeKind = "deleted"
	skipped  changeKind = "skipped"
	rerouted changeKind = "rerouted"
	changed  changeKind = "changed"
	renamed  changeKind = "renamed"
	moved    changeKind = "moved"
)

// listed is a case of a census. Only one that is in the corpus has a line.
type listed struct {
	entry
	file, id string
	line     int
}

func (l *listed) key() pairing.Key { return pairing.Key{File: l.file, ID: l.id, Terms: l.digest} }

func compareCases(before, after census, cases []*corpus.Case) []caseChange {
	var then, now []listed
	for _, file := range sortedKeys(before) {
		for _, id := range sortedKeys(before[file].Cases) {
			then = append(then, listed{entry: before[file].Cases[id], file: file, id: id})
		}
	}
	for _, c := range cases {
		file := topicName(c)
		now = append(now, listed{after[file].Cases[c.ID], file, c.ID, c.Line})
	}
	var changes []caseChange
	for _, pair := range pairing.Match(then, now, (*listed).key) {
		if kind, detail := describe(pair.Before, pair.After); kind != "" {
			at := cmp.Or(pair.After, pair.Before)
			changes = append(changes, caseChange{kind, at.file, at.line, at.id, detail})
		}
	}
	slices.SortStableFunc(changes, func(a, b caseChange) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return changes
}

// describe returns no kind for a case that is as it was.
func describe(was, is *listed) (kind changeKind, detail string) {
	switch {
	case was == nil:
		return added, "added: it is " + is.fate() + ", and is not in the inventory"
	case is == nil:
		return deleted, "deleted: it was " + was.fate() + ", and is gone"
	}
	var facts []string
	note := func(k changeKind, format string, args ...any) {
		kind, facts = cmp.Or(kind, k), append(facts, fmt.Sprintf(format, args...))
	}
	switch {
	case was.skip == "" && is.skip != "":
		note(skipped, "moved behind a skip: it was %s, and is now %s", was.fate(), is.fate())
	case was.oracle != is.oracle || was.skip != is.skip:
		note(rerouted, "rerouted: it was %s, and is now %s", was.fate(), is.fate())
	case was.digest != is.digest:
		note(changed, "changed: its question, contract or platform is not the one in the inventory")
	}
	if was.id != is.id {
		note(renamed, "renamed: its id was %s", was.id)
	}
	if was.file != is.file {
		note(moved, "moved: it was in %s", was.file)
	}
	return kind, strings.Join(facts, "; ")
}

// counter names one number of a census. With no skip, it counts replayed cases.
type counter struct {
	File   string             `json:"file"`
	Oracle oracles.Oracle     `json:"oracle"`
	Skip   oracles.SkipReason `json:"skip,omitzero"`
}

func (c counter) counted() string {
	if c.Skip == "" {
		return "replayed"
	}
	return "skipped (" + string(c.Skip) + ")"
}

// countChange is a number that differs from the inventory's.
type countChange struct {
	counter
	Inventory int `json:"inventory"`
	Now       int `json:"now"`
}

func (c census) counters() map[counter]int {
	counts := map[counter]int{}
	for file, t := range c {
		for oracle, counted := range t.Counts {
			counts[counter{file, oracle, ""}] += counted.Replayed
			for skip, n := range counted.Skipped {
				counts[counter{file, oracle, skip}] += n
			}
		}
	}
	return counts
}

func compareCounts(before, after census) []countChange {
	then, now := before.counters(), after.counters()
	var changes []countChange
	for c, n := range then {
		if n != now[c] {
			changes = append(changes, countChange{c, n, now[c]})
		}
	}
	for c, n := range now {
		if _, compared := then[c]; !compared && n != 0 {
			changes = append(changes, countChange{c, 0, n})
		}
	}
	slices.SortFunc(changes, func(a, b countChange) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Oracle, b.Oracle), cmp.Compare(a.Skip, b.Skip))
	})
	return changes
}
