package render

import (
	"bufio"
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// verdict is the element that says how a test case ended. A pass has none.
type verdict string

const (
	passed  verdict = ""
	failure verdict = "failure"
	errored verdict = "error"
	skipped verdict = "skipped"
)

type testCase struct {
	class, name, file   string
	line                int
	verdict             verdict
	kind, message, body string
}

// tally counts test cases by verdict.
type tally map[verdict]int

func (t tally) String() string {
	return fmt.Sprintf(`tests="%d" failures="%d" errors="%d" skipped="%d"`, t[passed]+t[failure]+t[errored]+t[skipped], t[failure], t[errored], t[skipped])
}

// writeJUnit writes a suite of checks and a suite of results. The counts come
// first in the file, so the results are read twice.
func writeJUnit(w *bufio.Writer, r *report.Report, _ Options) error {
	checks := checkCases(r)
	all, ofChecks, ofResults := tally{}, tally{}, tally{}
	for _, c := range checks {
		all[c.verdict]++
		ofChecks[c.verdict]++
	}
	for result := range r.EachResult() {
		v := verdictOf(result.Outcome, r.AllowGaps)
		all[v]++
		ofResults[v]++
	}
	fmt.Fprintf(w, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"globoracle %s\" %s>\n", attribute(r.Command), all)
	writeSuite(w, "checks", ofChecks, slices.Values(checks), conclusionText(r))
	if len(ofResults) > 0 {
		writeSuite(w, "results", ofResults, resultCases(r), "")
	}
	w.WriteString("</testsuites>\n")
	return nil
}

// verdictOf never shows a gap as a pass. It is an error, as it is for the exit
// status, until gaps are allowed.
func verdictOf(outcome oracles.Outcome, allowGaps bool) verdict {
	switch class := report.ClassOf(outcome); {
	case class == report.Fine:
		return passed
	case class == report.Skip, class == report.Gap && allowGaps:
		return skipped
	case class == report.Gap, outcome == oracles.Error:
		return errored
	}
	return failure
}

// checkCases begin with the run's own verdict, so that the file is never empty,
// and never green for a run that is not ok.
func checkCases(r *report.Report) []testCase {
	whole := testCase{class: "checks", name: "verdict", kind: "verdict", message: r.Summary()}
	if !r.OK {
		whole.verdict = failure
	}
	wording, found := r.Wording(), map[corpus.Check][]string{}
	for _, problem := range r.Problems {
		found[problem.Check] = append(found[problem.Check], describe(wording.Problem(problem)))
	}
	cases := []testCase{whole}
	for _, check := range r.Checks {
		c := testCase{class: "checks", name: string(check.Name), kind: "check", message: check.Detail, body: strings.Join(found[check.Name], "")}
		if check.Status == report.CheckFail {
			c.verdict = failure
		} else if check.Status != report.CheckPass {
			c.verdict = skipped
		}
		cases = append(cases, c)
	}
	return cases
}

func resultCases(r *report.Report) iter.Seq[testCase] {
	return func(yield func(testCase) bool) {
		wording := r.Wording()
		for result := range r.EachResult() {
			c := testCase{
				class: className(&result), name: cmp.Or(result.ID, result.Vector), file: wording.Path(result.File), line: result.Line,
				verdict: verdictOf(result.Outcome, r.AllowGaps), kind: string(result.Outcome),
			}
			if c.name == "" {
				c.name = "line " + strconv.Itoa(result.Line)
			}
			if c.verdict == skipped {
				c.message = strings.TrimSuffix(c.kind+": "+cmp.Or(result.Detail, result.Reason), ": ")
			} else if c.verdict != passed {
				d := wording.Result(result)
				c.message, c.body = d.Title, describe(d)
			}
			if !yield(c) {
				return
			}
		}
	}
}

// className is IMPLEMENTATION.TOPIC, which viewers show as a tree.
func className(r *report.Result) string {
	return cmp.Or(strings.Trim(r.Implementation+"."+strings.TrimSuffix(r.File, ".jsonl"), "."), "results")
}

func conclusionText(r *report.Report) string {
	var out strings.Builder
	t := &terminal{Writer: bufio.NewWriter(&out)}
	t.conclusion(r)
	t.Flush()
	return out.String()
}

func writeSuite(w *bufio.Writer, name string, counts tally, cases iter.Seq[testCase], output string) {
	fmt.Fprintf(w, "  <testsuite name=%q %s>\n", name, counts)
	for c := range cases {
		c.write(w)
	}
	if output != "" {
		fmt.Fprintf(w, "    <system-out>%s</system-out>\n", content(output))
	}
	w.WriteString("  </testsuite>\n")
}

func (c *testCase) write(w *bufio.Writer) {
	w.WriteString("    <testcase")
	writeAttribute(w, "classname", c.class)
	writeAttribute(w, "name", c.name)
	writeAttribute(w, "file", c.file)
	if c.line > 0 {
		writeAttribute(w, "line", strconv.Itoa(c.line))
	}
	switch {
	case c.verdict == passed && c.body == "":
		w.WriteString("/>\n")
	case c.verdict == passed:
		fmt.Fprintf(w, "><system-out>%s</system-out></testcase>\n", content(c.body))
	default:
		w.WriteString("><" + string(c.verdict))
		if c.verdict != skipped {
			writeAttribute(w, "type", c.kind)
		}
		writeAttribute(w, "message", c.message)
		w.WriteString(">" + content(c.body) + "</" + string(c.verdict) + "></testcase>\n")
	}
}

func writeAttribute(w *bufio.Writer, name, value string) {
	if value != "" {
		for _, part := range [...]string{" ", name, `="`, attribute(value), `"`} {
			w.WriteString(part)
		}
	}
}

// XML cannot carry most control characters, even as references. Once those are
// spelled out, only its own markup is left to escape.
var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

func attribute(s string) string { return xmlEscapes.Replace(text.LogLine(s)) }

func content(s string) string { return xmlEscapes.Replace(logLines(s)) }
