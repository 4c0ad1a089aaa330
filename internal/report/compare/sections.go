package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/internal/report"
)

// longestTable keeps a sweeping change readable. The details have every row.
const longestTable = 200

func sections(d details, before, after *report.Report) []report.Section {
	all := []report.Section{
		changeSection("Fixed", d.Changes, fixed),
		changeSection("Changed, and no regression", d.Changes, changed),
		changeSection("Removed", d.Changes, removed),
		checkSection(before, after),
		inputSection(d.Inputs),
	}
	all = slices.DeleteFunc(all, func(s report.Section) bool { return len(s.Rows) == 0 })
	return append(all, countSection(d.Counts))
}

func changeSection(title string, changes []change, k kind) report.Section {
	s := report.Section{Title: title, Columns: []string{"file", "case", "implementation", "old", "new"}}
	total := 0
	for _, c := range changes {
		if c.Kind != k {
			continue
		}
		if total++; total <= longestTable {
			s.Rows = append(s.Rows, []string{report.Diagnostic{Path: c.File, Line: c.Line}.Place(), c.ID, c.Implementation, c.Old.String(), c.New.String()})
		}
	}
	if total > longestTable {
		s.Text = []string{fmt.Sprintf("The first %d of %d. The JSON report has them all, under details.diff.changes.", longestTable, total)}
	}
	return s
}

func checkSection(before, after *report.Report) report.Section {
	s := report.Section{Title: "Fixed checks", Columns: []string{"check", "old"}}
	for _, check := range before.Checks {
		if check.Status == report.CheckFail && statusOf(after, check.Name) == report.CheckPass {
			s.Rows = append(s.Rows, []string{string(check.Name), check.Detail})
		}
	}
	return s
}

func inputSection(inputs []input) report.Section {
	const shortHash = 12
	s := report.Section{Title: "Versions and hashes", Columns: []string{"what", "old", "new"}}
	for _, in := range inputs {
		if strings.HasSuffix(in.What, " sha256") {
			in.Old, in.New = in.Old[:min(shortHash, len(in.Old))], in.New[:min(shortHash, len(in.New))]
		}
		s.Rows = append(s.Rows, []string{in.What, cmp.Or(in.Old, "-"), cmp.Or(in.New, "-")})
	}
	return s
}

func countSection(counts map[kind]int) report.Section {
	var parts []string
	for _, k := range []kind{newlyFailing, lost, fixed, newGap, stillFailing, changed, added, removed, unchanged} {
		if counts[k] > 0 || k == newlyFailing || k == lost || k == fixed {
			parts = append(parts, strconv.Itoa(counts[k])+" "+strings.ReplaceAll(string(k), "-", " "))
		}
	}
	return report.Section{Title: "Results compared", Text: []string{strings.Join(parts, ", ")}}
}
