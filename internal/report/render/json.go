package render

import (
	"bufio"
	"bytes"
	"strconv"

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
	var line []byte
	for current = range r.Results {
		if line, err = appendResult(append(line[:0], separator...), &current); err != nil {
			return err
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
		separator = ",\n    "
	}
	w.WriteString("\n  ]\n}\n")
	return nil
}

// appendResult spells a bare result itself, which is several times quicker than reflection.
func appendResult(dst []byte, r *report.Result) ([]byte, error) {
	if !r.Bare() {
		spelled, err := json.Marshal(r, jsonOptions)
		return append(dst, spelled...), err
	}
	dst = appendString(append(dst, `{"file":`...), r.File)
	dst = strconv.AppendInt(append(dst, `,"line":`...), int64(r.Line), 10)
	dst = appendString(append(dst, `,"id":`...), r.ID)
	dst = appendString(append(dst, `,"implementation":`...), r.Implementation)
	dst = appendString(append(dst, `,"outcome":`...), string(r.Outcome))
	if r.Reason != "" {
		dst = appendString(append(dst, `,"reason":`...), r.Reason)
	}
	if len(r.Expected) > 0 {
		dst = append(append(dst, `,"expected":`...), r.Expected...)
	}
	if len(r.Actual) > 0 {
		dst = append(append(dst, `,"actual":`...), r.Actual...)
	}
	return append(dst, '}'), nil
}

func appendString(dst []byte, s string) []byte {
	dst, _ = jsontext.AppendQuote(dst, s) // its only error is invalid UTF-8, which it has replaced
	return dst
}
