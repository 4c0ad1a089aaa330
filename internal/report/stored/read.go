// Package stored reads JSON reports back, and puts a run's shards together again.
// It refuses a report that contradicts itself, and shards that are not the whole of one run.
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

// file is a report as it is stored. Its fields tell a missing key from a zero value.
type file struct {
	report.Report
	OK         *bool          `json:"ok"`
	Corpus     *report.Corpus `json:"corpus"`
	Unanswered *int           `json:"unanswered"`
	Results    *list          `json:"results"`
	// Details stay as they were written: their keys' order, and their large numbers.
	Details map[string]jsontext.Value `json:"details"`
}

const howToMake = "a report is what a command writes with --format json"

// Read reads one report. Keys that it does not know are passed over.
func Read(name string, source io.Reader, sortsPaths SortsPaths) (Report, error) {
	var f file
	err := jsonfile.DecodeStream(name, source, &f)
	if f.Schema != report.Schema {
		if err == nil || f.Schema != "" { // another format's name explains more than whatever else is wrong
			err = jsonfile.CheckSchema(name, f.Schema, report.Schema)
		}
		return Report{}, fmt.Errorf("%w\n%s", err, howToMake)
	}
	if err != nil {
		return Report{}, err
	}
	if err = f.complete(); err == nil {
		err = f.verify(sortsPaths)
	}
	if err != nil {
		return Report{}, fmt.Errorf("%s: %w", name, err)
	}
	return Report{&f.Report, name}, nil
}

// complete moves the file's own fields into its report.
func (f *file) complete() error {
	required := []string{"ok", "corpus", "checks", "problems"}
	if i := slices.Index([]bool{f.OK == nil, f.Corpus == nil, f.Checks == nil, f.Problems == nil}, true); i >= 0 {
		return fmt.Errorf("%q is missing", required[i])
	}
	r := &f.Report
	r.OK, r.Corpus = *f.OK, *f.Corpus
	if f.Results != nil {
		r.Results = f.Results.all
	}
	for key, value := range f.Details {
		if err := jsonfile.CheckDepth(value); err != nil {
			return err
		}
		r.Attach(key, value)
	}
	return nil
}
