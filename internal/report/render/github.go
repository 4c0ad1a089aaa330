package render

import (
	"bufio"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// The escapes of a workflow command. A line end has been made inert by then,
// unless it is one of ours.
var (
	messageEscapes  = strings.NewReplacer("%", "%25", "\n", "%0A")
	propertyEscapes = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// writeGitHub is the text format with each diagnostic as an annotation.
func writeGitHub(w *bufio.Writer, r *report.Report, _ Options) error {
	t := &terminal{Writer: w}
	for d := range r.Diagnostics() {
		t.annotation(d)
	}
	for _, check := range r.Checks {
		explained := slices.ContainsFunc(r.Problems, func(p corpus.Problem) bool { return p.Check == check.Name })
		if check.Status != report.CheckPass && !explained {
			t.annotation(checkDiagnostic(check))
		}
	}
	t.conclusion(r)
	return nil
}

func checkDiagnostic(check report.Check) report.Diagnostic {
	d := report.Diagnostic{Severity: corpus.Warning, Title: fmt.Sprintf("check %s: %s", check.Name, check.Status)}
	if check.Status == report.CheckFail {
		d.Severity = corpus.Error
	}
	if check.Detail != "" {
		d.Facts = []string{check.Detail}
	}
	return d
}

func (t *terminal) annotation(d report.Diagnostic) {
	const longestTitle = 200 // GitHub allows 255 characters
	t.pending = true
	fmt.Fprintf(t, "::%s ", severityOf(d))
	if d.Path != "" && d.Path != corpus.StdinName {
		fmt.Fprintf(t, "file=%s,", property(filepath.ToSlash(filepath.Clean(d.Path))))
		if d.Line > 0 {
			fmt.Fprintf(t, "line=%d,", d.Line)
		}
	}
	// The log shows the message alone, so that repeats the place.
	message := strings.TrimSuffix(logLines(describe(d)), "\n")
	fmt.Fprintf(t, "title=%s::%s\n", property(text.Clip(d.Title, longestTitle)), messageEscapes.Replace(message))
}

func property(s string) string { return propertyEscapes.Replace(text.LogLine(s)) }
