package compare

import (
	"cmp"

	"github.com/globoracle/globoracle/internal/report"
)

// input is something that went into the runs, and differs. A side that lacks it is empty.
type input struct {
	What string `json:"what"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

func changedInputs(before, after *report.Report, renamed map[string]string) []input {
	var all []input
	index := map[string]int{}
	find := func(what string) *input {
		if _, ok := index[what]; !ok {
			index[what], all = len(all), append(all, input{What: what})
		}
		return &all[index[what]]
	}
	eachInput(after, nil, func(what, value string) { find(what).New = value })
	eachInput(before, renamed, func(what, value string) { find(what).Old = value })
	var differing []input
	for _, in := range all {
		if in.Old != in.New {
			differing = append(differing, in)
		}
	}
	return differing
}

func eachInput(r *report.Report, renamed map[string]string, visit func(what, value string)) {
	for _, m := range r.Implementations {
		name := cmp.Or(renamed[m.Name], m.Name)
		visit(name+" version", cmp.Or(m.Version, "unknown"))
		visit(name+" pin", m.Pin)
		visit(name+" sha256", m.SHA256)
	}
	visit("host", r.Host.String())
	visit("selection", r.Selection.String())
	visit("corpus sha256", r.Corpus.SHA256)
	for _, file := range r.Corpus.Files {
		visit(file.Name+" sha256", file.SHA256)
	}
}
