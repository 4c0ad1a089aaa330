package render_test

import (
	"encoding/xml"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitEnd struct {
	Body string `xml:",chardata"`
}

type junitCase struct {
	Name    string    `xml:"name,attr"`
	Failure *junitEnd `xml:"failure"`
	Error   *junitEnd `xml:"error"`
	Skipped *junitEnd `xml:"skipped"`
}

type junitFile struct {
	junitCounts
	Suites []struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

func (n *junitCounts) add(c junitCase) (ending string) {
	switch n.Tests++; {
	case c.Failure != nil:
		n.Failures++
		return "failure"
	case c.Error != nil:
		n.Errors++
		return "error"
	case c.Skipped != nil:
		n.Skipped++
		return "skipped"
	}
	return "pass"
}

// parseJUnit also holds each count against the test cases.
func parseJUnit(t *testing.T, data string) (file junitFile) {
	t.Helper()
	if err := xml.Unmarshal([]byte(data), &file); err != nil {
		t.Fatalf("%v in:\n%s", err, data)
	}
	var all junitCounts
	for _, suite := range file.Suites {
		var own junitCounts
		for _, c := range suite.Cases {
			own.add(c)
			all.add(c)
		}
		if own != suite.junitCounts {
			t.Errorf("a suite says %+v and has %+v", suite.junitCounts, own)
		}
	}
	if all.Skipped = 0; all != file.junitCounts { // Jenkins allows that count only on a suite
		t.Errorf("the file says %+v and has %+v", file.junitCounts, all)
	}
	return file
}

func endings(t *testing.T, r *report.Report) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, suite := range parseJUnit(t, reporttest.Render(t, r, "junit")).Suites {
		for _, c := range suite.Cases {
			found[c.Name] = new(junitCounts).add(c)
		}
	}
	return found
}

func TestJUnitFailsWhatFailed(t *testing.T) {
	want := map[string]string{
		"verdict": "failure", "registry": "failure", "history": "skipped",
		"01-fine.json": "pass", "02-two-markers.json": "failure", "03-sealed.json": "error",
	}
	if got := endings(t, vectors(t)); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := endings(t, validated(t)); got["id"] != "failure" || got["shape"] != "pass" {
		t.Errorf("validate: got %v", got)
	}
}

func TestJUnitNeverPassesAGap(t *testing.T) {
	c := reporttest.Corpus(t, "a.jsonl", reporttest.Record("fine", "a")+reporttest.Record("gap", "gap"))
	r := reporttest.Replay(t, c, report.Selection{}, reporttest.Subject("mine"))
	if got := endings(t, r); got["gap"] != "error" || got["verdict"] != "failure" {
		t.Errorf("got %v", got)
	}
	r.AllowGaps = true
	if got := endings(t, r); got["gap"] != "skipped" || got["verdict"] != "pass" {
		t.Errorf("with gaps allowed, got %v", got)
	}
}

// Jenkins refuses a file with an attribute that its junit-10.xsd does not name, or without one that it requires.
func TestJUnitHasOnlyAttributesThatJenkinsAllows(t *testing.T) {
	allowed := map[string][]string{
		"testsuites": {"name tests failures errors"}, "testsuite": {"name tests failures errors skipped"}, "testcase": {"classname name"},
		"failure": {"type message", "type"}, "error": {"type message"}, "skipped": {"message", ""}, "system-out": {""},
	}
	for _, r := range []*report.Report{replayed(t), validated(t), vectors(t), hostile(t, "")} {
		decoder := xml.NewDecoder(strings.NewReader(reporttest.Render(t, r, "junit")))
		for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
			element, ok := token.(xml.StartElement)
			var names []string
			for _, attribute := range element.Attr {
				names = append(names, attribute.Name.Local)
			}
			if ok && !slices.Contains(allowed[element.Name.Local], strings.Join(names, " ")) {
				t.Errorf("<%s> has the attributes %v", element.Name.Local, names)
			}
		}
	}
}
