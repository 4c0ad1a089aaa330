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

// shownAnnotations is how many errors, and how many warnings, GitHub shows for a step.
const shownAnnotations = 10

// writeGitHub is the text format with each diagnostic as an annotation.
func writeGitHub(w *bufio.Writer, r *report.Report, _ Options) error {
	a := annotator{terminal: &terminal{Writer: w}, pathless: map[string]bool{}, written: map[corpus.Severity]int{}}
	for _, file := range r.Corpus.Files {
		if file.Path == "" {
			a.pathless[file.Name] = true
		}
	}
	for d := range r.Diagnostics() {
		a.annotate(d)
	}
	for _, check := range r.Checks {
		explained := slices.ContainsFunc(r.Problems, func(p corpus.Problem) bool { return p.Check == check.Name })
		if check.Status != report.CheckPass && !explained {
			a.annotate(checkDiagnostic(check))
		}
	}
	if !r.OK && a.written[corpus.Error] == 0 { // gaps are only warnings, and still fail the run
		a.annotate(report.Diagnostic{Severity: corpus.Error, Title: r.Summary()})
	}
	a.noteLeftOut()
	a.conclusion(r)
	return nil
}

type annotator struct {
	*terminal
	pathless map[string]bool // the shipped corpus and standard input, which are no files of the user's
	written  map[corpus.Severity]int
}

// noteLeftOut writes a notice, as those have a limit of their own.
func (a annotator) noteLeftOut() {
	var parts []string
	for _, severity := range []corpus.Severity{corpus.Error, corpus.Warning} {
		if n := a.written[severity] - shownAnnotations; n > 0 {
			parts = append(parts, text.Count(n, string(severity)))
		}
	}
	if len(parts) > 0 {
		fmt.Fprintf(a, "::notice title=%s left out::GitHub shows only %d annotations of a kind for a step. The step's log has them all.\n",
			strings.Join(parts, " and "), shownAnnotations)
	}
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

func (a annotator) annotate(d report.Diagnostic) {
	const longestTitle = 200 // GitHub allows 255 characters
	a.pending = true
	a.written[severityOf(d)]++
	fmt.Fprintf(a, "::%s ", severityOf(d))
	if d.Path != "" && !a.pathless[d.Path] {
		fmt.Fprintf(a, "file=%s,", property(filepath.ToSlash(filepath.Clean(d.Path))))
		if d.Line > 0 {
			fmt.Fprintf(a, "line=%d,", d.Line)
		}
	}
	// The log shows the message alone, so that repeats the place.
	message := strings.TrimSuffix(logLines(describe(d)), "\n")
	fmt.Fprintf(a, "title=%s::%s\n", property(text.Clip(d.Title, longestTitle)), messageEscapes.Replace(message))
}

func property(s string) string { return propertyEscapes.Replace(text.LogLine(s)) }
