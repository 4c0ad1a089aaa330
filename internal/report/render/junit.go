package render

import (
	"bufio"
	"cmp"
	"encoding/xml"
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
	class, name         string
	verdict             verdict
	kind, message, body string
}

// tally counts test cases by verdict.
type tally map[verdict]int

func (t tally) attributes(name string) []string {
	return []string{
		"name", name, "tests", strconv.Itoa(t[passed] + t[failure] + t[errored] + t[skipped]),
		"failures", strconv.Itoa(t[failure]), "errors", strconv.Itoa(t[errored]),
	}
}

// writeJUnit writes a suite of checks and a suite of results, with only the
// attributes that Jenkins's junit-10.xsd allows. The counts come first in the
// file, so the results are read twice.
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
	w.WriteString(xml.Header)
	x := &junit{Encoder: xml.NewEncoder(w)}
	x.Indent("", "  ")
	root := x.start("testsuites", all.attributes("globoracle "+r.Command)...)
	x.suite("checks", ofChecks, slices.Values(checks), conclusionText(r))
	if len(ofResults) > 0 {
		x.suite("results", ofResults, resultCases(r), "")
	}
	x.put(root.End(), xml.CharData("\n"))
	return cmp.Or(x.err, x.Close())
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
	for _, d := range r.ClosingWords() {
		whole.body += describe(d)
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
				class: className(&result), name: cmp.Or(result.ID, result.Vector),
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

// junit encodes token by token, which is several times quicker than reflection.
// It spells out control characters first: XML cannot carry them, even as references.
type junit struct {
	*xml.Encoder
	err error // the first
}

func (x *junit) suite(name string, counts tally, cases iter.Seq[testCase], output string) {
	suite := x.start("testsuite", append(counts.attributes(name), "skipped", strconv.Itoa(counts[skipped]))...)
	for c := range cases {
		test := x.start("testcase", "classname", c.class, "name", cmp.Or(c.name, "unnamed"))
		switch {
		case c.verdict == skipped:
			x.leaf(string(c.verdict), c.body, "message", c.message)
		case c.verdict != passed:
			x.leaf(string(c.verdict), c.body, "type", c.kind, "message", c.message)
		case c.body != "":
			x.leaf("system-out", c.body)
		}
		x.put(test.End())
	}
	if output != "" {
		x.leaf("system-out", output)
	}
	x.put(suite.End())
}

func (x *junit) leaf(name, body string, attributes ...string) {
	element := x.start(name, attributes...)
	x.put(xml.CharData(logLines(body)), element.End())
}

// start opens an element. attributes are names and values in turn; an empty value is left out.
func (x *junit) start(name string, attributes ...string) xml.StartElement {
	element := xml.StartElement{Name: xml.Name{Local: name}, Attr: make([]xml.Attr, 0, len(attributes)/2)}
	for pair := range slices.Chunk(attributes, 2) {
		if pair[1] != "" {
			element.Attr = append(element.Attr, xml.Attr{Name: xml.Name{Local: pair[0]}, Value: text.LogLine(pair[1])})
		}
	}
	x.put(element)
	return element
}

func (x *junit) put(tokens ...xml.Token) {
	for _, token := range tokens {
		x.err = cmp.Or(x.err, x.EncodeToken(token))
	}
}
