package corpus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// endless repeats its text for ever, so a test that reads it ends only by a limit.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"\x00": "binary",
		"a":    "line 1: the line is longer than the limit of 8 MiB",
		"x\n":  "line 100001: the corpus has more errors than the limit of 100000; the first is a.jsonl:1: the line is not a JSON object",
		"{}\n": "more errors than the limit",
	} {
		wantError(t, new(Corpus).Read("a.jsonl", "", &endless{text: strings.Repeat(text, 4096)}), want)
	}
}

func TestLineLimit(t *testing.T) {
	padded := func(record string, size int) string { return record + strings.Repeat(" ", size-len(record)) }
	c := read(t, lines(padded(aMatcher, jsonfile.MaxLine)+"\r", padded(aList, jsonfile.MaxLine+1), anIgnore))
	wantProblems(t, c.Problems, "2 shape error: limit of 8 MiB")
	if len(c.Cases) != 3 || c.Cases[0].Damaged || !c.Cases[1].Damaged || c.Cases[2].ID != "f" {
		t.Errorf("got %+v", c.Cases)
	}
}

func TestALongDamagedRecordIsNotKept(t *testing.T) {
	long := swap(anIgnore, `["*"]`, `["`+strings.Repeat("*", maxKeptDamage)+`"]`)
	cases := read(t, lines(long, with(long, `"x":1`))).Cases
	if c := cases[1]; len(cases[0].IgnoreRules) != 1 || c.IgnoreRules != nil || !c.Damaged || c.ID != "f" || c.Kind != Ignore || c.Line != 2 {
		t.Errorf("got %.200v", fmt.Sprint(cases[0], c))
	}
}

func TestNestingLimit(t *testing.T) {
	nest := func(depth int) string {
		return with(aMatcher, `"note":`+strings.Repeat("[", depth-1)+strings.Repeat("]", depth-1))
	}
	c := read(t, lines(nest(32), nest(33), nest(1<<20), strings.Repeat("[", 1<<20)))
	wantProblems(t, c.Problems, "1 shape error: must be a string",
		"2 shape error: limit of 32", "3 shape error: limit of 32", "4 shape error: limit of 32")
}

func TestOneRecordHasFewAndShortProblems(t *testing.T) {
	long := strings.Repeat("Z", 1<<16)
	for name, line := range map[string]string{
		"keys":        with(aMatcher, strings.Repeat(`"x":1,`, 9999)+`"x":1`),
		"directories": with(anIgnore, `"nested_ignore_rules":[`+strings.Repeat(`{"directory":"/\\x41","rules":[]},`, 9999)+`{"directory":"d","rules":[]}]`),
		"words":       strings.ReplaceAll(`{"id":"@","@":1,"kind":"ignore","path":"@","flags":["@"],"source":"@","adr":"@","nested_ignore_rules":[{"@":1}]}`, "@", long),
	} {
		problems := read(t, line).Problems
		if len(problems) == 0 || len(problems) > maxRecordProblems+2 {
			t.Errorf("%s: %d problems", name, len(problems))
		}
		for _, problem := range problems {
			if size := len(problem.Message) + len(problem.ID); size > 2*maxShownID {
				t.Errorf("%s: a problem of %d bytes", name, size)
			}
		}
	}
}
