// Package stored reads a JSON report back, and refuses one that contradicts itself.
package stored

import (
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/report"
)

// Report is a report with the name of the file that it came from.
type Report struct {
	*report.Report
	Name string
}

// head is a report without its results.
type head struct {
	report.Report
	// Details stay as they were written: their keys' order, and their large numbers.
	Details map[string]jsontext.Value `json:"details"`
}

// Read reads one report. Keys that it does not know are passed over.
func Read(name string, source io.Reader) (Report, error) {
	var (
		h       head
		keys    []string
		results list
	)
	err := jsonfile.ReadObject(name, source, func(s *jsonfile.Stream, key string) error {
		if keys = append(keys, key); key == "results" {
			return jsonfile.Items(s, key, results.add)
		}
		return s.Field(key, &h)
	})
	// Another format's name explains more than whatever else is wrong with the file.
	if wrong := jsonfile.CheckSchema(name, h.Schema, report.Schema); wrong != nil && (err == nil || h.Schema != "") {
		return Report{}, fmt.Errorf("%w\n%s", wrong, howToMake)
	}
	if err != nil && h.Schema == "" {
		return Report{}, fmt.Errorf("%w\n%s", err, howToMake)
	} else if err != nil {
		return Report{}, err
	}
	r := &h.Report
	for key, value := range h.Details {
		r.Attach(key, value)
	}
	if slices.Contains(keys, "results") {
		r.Results = results.all
	}
	if err := verify(r, keys); err != nil {
		return Report{}, fmt.Errorf("%s: %w", name, err)
	}
	return Report{r, name}, nil
}

const howToMake = "a report is what a command writes with --format json"
