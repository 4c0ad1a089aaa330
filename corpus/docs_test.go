package corpus

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const formatPage = "formats/corpus.md"

func readPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// pageTable returns the rows of the page's table whose first column has that
// heading. A cell is the words that it sets as code.
func pageTable(t *testing.T, heading string) (rows [][][]string) {
	t.Helper()
	_, table, found := strings.Cut(readPage(t, formatPage), "\n\n| "+heading+" |")
	if !found {
		t.Fatalf("the page has no table of %s", heading)
	}
	table, _, _ = strings.Cut(table, "\n\n")
	code := regexp.MustCompile("`([^`]*)`")
	for _, line := range strings.Split(table, "\n")[2:] {
		var row [][]string
		for _, cell := range strings.Split(line, "|")[1:] {
			var words []string
			for _, match := range code.FindAllStringSubmatch(cell, -1) {
				words = append(words, match[1])
			}
			row = append(row, words)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestThePageAgreesWithTheTableOfKinds(t *testing.T) {
	rows := pageTable(t, "Kind")
	if len(rows) != len(kindRules) {
		t.Fatalf("the page has %d kinds", len(rows))
	}
	for i, rule := range kindRules {
		got := [][]string{rows[i][0], rows[i][2], rows[i][3]}
		want := [][]string{{string(rule.kind)}, rule.usual.names(), rule.optional.names()}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("the page has %q, want %q", got, want)
		}
	}
}

func TestThePageListsEveryFieldAndFlag(t *testing.T) {
	for heading, want := range map[string][]string{"Field": fieldNames, "Flag": flagNames} {
		var got []string
		for _, row := range pageTable(t, heading) {
			got = append(got, row[0]...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the page has %q, want %q", got, want)
		}
	}
}

func TestThePagesExamplesAreValid(t *testing.T) {
	_, examples, _ := strings.Cut(readPage(t, formatPage), "```json\n")
	examples, _, _ = strings.Cut(examples, "```")
	c := read(t, examples)
	if wantProblems(t, c.Problems); len(c.Cases) == 0 {
		t.Error("the page has no example")
	}
}

func TestTheManualListsWhatTheSchemaCannotSee(t *testing.T) {
	if list := "\n\n- " + strings.Join(beyondSchema, "\n- ") + "\n"; !strings.Contains(readPage(t, formatPage), list) {
		t.Errorf("the page does not have the list:%s", list)
	}
}
