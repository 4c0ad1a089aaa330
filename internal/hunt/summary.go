package hunt

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// details is the report's "hunt" key.
type details struct {
	Seed uint64 `json:"seed"`
	Stats
	KnownHits int            `json:"known_hits"`
	Accepted  int            `json:"accepted,omitzero"`
	NotShown  int            `json:"faults_not_shown"`
	Faults    []faultDetails `json:"faults"`
	FileHits  map[string]int `json:"hits_by_file,omitempty"`
	// Exhausted is the number of tokens up to which every pattern was asked.
	Exhausted int               `json:"exhausted,omitzero"`
	Coverage  []coverageDetails `json:"coverage"`
}

type faultDetails struct {
	ID         string         `json:"id"`
	Oracle     string         `json:"oracle"`
	Shape      string         `json:"shape"`
	Hits       int            `json:"hits"`
	DeclaredAs string         `json:"declared_as,omitzero"`
	Unshrunk   bool           `json:"unshrunk,omitzero"`
	Record     jsontext.Value `json:"record"`
}

func (h *Hunt) details(accepted int) details {
	faults := h.shownFaults()
	d := details{Seed: h.Seed, Stats: h.stats, Accepted: accepted, NotShown: len(h.newFaults()) - len(faults), FileHits: h.fileHits}
	for _, f := range h.faults {
		if f.known {
			d.KnownHits += f.hits
		}
	}
	for _, f := range faults {
		d.Faults = append(d.Faults, faultDetails{
			f.id(), f.field.oracle.Name, f.describeShape(), max(1, f.hits), f.declaredAs, f.unshrunk, f.record().AppendJSON(nil),
		})
	}
	for _, f := range h.fields {
		d.Coverage = append(d.Coverage, f.describeCoverage())
	}
	if h.exhausted() {
		d.Exhausted = h.Exhaustive
	}
	return d
}

// summarize takes the path of the file that the cases were written to, if they were.
func (h *Hunt) summarize(r *report.Report, accepted int, path string) {
	d := h.details(accepted)
	table := report.Section{Title: "Faults", Text: d.sentences(), Columns: []string{"id", "oracle", "hits", "shape"}}
	for _, f := range d.Faults {
		table.Rows = append(table.Rows, []string{f.ID, f.Oracle, strconv.Itoa(f.Hits), f.Shape})
	}
	if n := len(slices.DeleteFunc(slices.Clone(h.Seeds.cases), func(s *seed) bool { return s.owed })); n > 0 {
		table.Text = append(table.Text, fmt.Sprintf("Not used: %s that an oracle of this hunt and the subject do not both take.",
			text.Count(n, "seed case")))
	}
	if path != "" {
		table.Text = append(table.Text, "The cases are in "+path+".")
	} else if len(d.Faults) > 0 {
		table.Text = append(table.Text, "Nothing was written; --out FILE keeps the cases, ready for replay.")
	}
	r.Attach("hunt", d)
	r.Sections = append(r.Sections, table)
	if len(h.Seeds.ruleFiles) > 0 {
		r.Sections = append(r.Sections, h.fileSection())
	}
}

func (d details) sentences() []string {
	sentences := []string{fmt.Sprintf("%s with seed %d: %d agreed, %s, %d unsupported, %d unanswered.",
		text.Count(d.Cases, "case"), d.Seed, d.Agreed, text.Count(d.Hits, "hit"), d.Unsupported, d.Unanswered)}
	add := func(n int, form, noun string) {
		if n > 0 {
			sentences = append(sentences, fmt.Sprintf(form, text.Count(n, noun)))
		}
	}
	features, pairs := 0, 0
	for _, c := range d.Coverage {
		features, pairs = features+len(c.Features), pairs+c.Pairs
	}
	add(d.Paths, "Compared: %s, "+fmt.Sprintf("with %s in %s.", text.Count(features, "feature"), text.Count(pairs, "pair")), "path")
	add(d.Exhausted, "Every pattern of up to %s was asked.", "token")
	add(d.NotAlone, "Dropped: %s among packed questions that did not hold alone.", "hit")
	add(d.Accepted, "Accepted as known: %s.", "new fault")
	add(d.KnownHits, "Left out as known: %s.", "hit")
	add(d.NotShown, "Not shown: %s with larger cases.", "more fault")
	return sentences
}

func (h *Hunt) fileSection() report.Section {
	s := report.Section{Title: "Rule files", Columns: []string{"file", "hits"}}
	compared := len(h.Seeds.ruleFiles) - len(leftOut(h.Seeds.ruleFiles))
	other := "Git"
	if h.Oracles[0].Role() == oracles.RoleSubject {
		other = h.Oracles[0].Name
	}
	s.Text = []string{fmt.Sprintf("%s read %d of %s otherwise than %s.",
		h.Subject.Name, len(h.fileHits), text.Count(compared, "file"), other)}
	for _, file := range slices.Sorted(maps.Keys(h.fileHits)) {
		s.Rows = append(s.Rows, []string{file, strconv.Itoa(h.fileHits[file])})
	}
	return s
}
