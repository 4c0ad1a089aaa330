package render

import (
	"bufio"
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/report"
)

// An adapter's stderr or a file name may not be UTF-8, and must not cost the report.
var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true))

// writeJSON indents the head, and streams the results one to a line.
func writeJSON(w *bufio.Writer, r *report.Report, _ Options) error {
	head, err := json.Marshal(r, jsonOptions, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	if r.Results == nil {
		w.Write(append(head, '\n'))
		return nil
	}
	w.Write(bytes.TrimSuffix(head, []byte("\n}")))
	w.WriteString(",\n  \"results\": [")
	separator := "\n    "
	var current report.Result
	for current = range r.Results {
		w.WriteString(separator)
		if err := json.MarshalWrite(w, &current, jsonOptions); err != nil {
			return err
		}
		separator = ",\n    "
	}
	w.WriteString("\n  ]\n}\n")
	return nil
}
