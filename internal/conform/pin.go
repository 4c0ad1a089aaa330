package conform

import (
	"cmp"

	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/report"
)

// Pin refreshes a cohort's hashes, and reports what changed.
func Pin(dir string, limits cohort.Limits) (*report.Report, error) {
	pinned, changes, err := cohort.Pin(dir, limits)
	if err != nil {
		return nil, err
	}
	section := report.Section{Title: "Changes"}
	switch {
	case !pinned.Admitted():
		section.Text = []string{"None: no manifest is written while the cohort would be refused."}
	case len(changes) == 0:
		section.Text = []string{"None: every hash is up to date."}
	default:
		section.Columns = []string{"manifest", "change", "of", "old SHA-256", "new SHA-256"}
	}
	for _, change := range changes {
		section.Rows = append(section.Rows, changeRow(change))
	}
	r := pinned.Report("pin")
	r.Sections = append(r.Sections, section)
	r.Attach("changes", changes)
	return r, nil
}

func changeRow(c cohort.Change) []string {
	verb, what := "changed", "case "+c.Case
	if c.New == "" {
		verb = "removed"
	} else if c.Old == "" {
		verb = "added"
	}
	if c.Source != "" {
		what = "source " + c.Source
	}
	return []string{c.Manifest, verb, what, abbreviate(c.Old), abbreviate(c.New)}
}

func abbreviate(hash string) string {
	const shown = 12
	return cmp.Or(hash[:min(len(hash), shown)], "-")
}
