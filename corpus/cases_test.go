package corpus_test

import (
	"path/filepath"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func shippedCases(t *testing.T) []*corpus.Case {
	t.Helper()
	shipped, err := corpus.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range shipped.Problems {
		t.Errorf("%s:%d: %s", problem.File, problem.Line, problem.Message)
	}
	return shipped.Cases
}

// The format asks for unique ids within a file only, but --id selects across files.
func TestShippedCasesEachHaveTheirOwnIDAndReason(t *testing.T) {
	fileOf := map[string]string{}
	for _, c := range shippedCases(t) {
		if file, used := fileOf[c.ID]; used {
			t.Errorf("%s:%d: %s already has the id %s", c.File, c.Line, file, c.ID)
		}
		fileOf[c.ID] = c.File
		if c.Note == "" {
			t.Errorf("%s:%d: %s has no note", c.File, c.Line, c.ID)
		}
	}
}

func TestShippedCasesCoverEveryKindAndFlag(t *testing.T) {
	count := map[corpus.Kind]int{}
	var flags corpus.Flags
	for _, c := range shippedCases(t) {
		count[c.Kind]++
		flags |= c.Flags
	}
	for _, kind := range corpus.Kinds() {
		if count[kind] == 0 {
			t.Errorf("no case has the kind %s", kind)
		}
	}
	if missing := corpus.AllFlags &^ flags; missing != 0 {
		t.Errorf("no case has the flags %v", missing.Names())
	}
}

func TestShippedCasesAndDecisionRecordsNameEachOther(t *testing.T) {
	records, err := filepath.Glob("../docs/adr/[0-9][0-9][0-9][0-9]-*.md")
	if err != nil {
		t.Fatal(err)
	}
	cited := map[string]bool{}
	for _, record := range records {
		cited[filepath.Base(record)[:len("0001")]] = false
	}
	for _, c := range shippedCases(t) {
		if _, exists := cited[c.ADR]; exists {
			cited[c.ADR] = true
		} else if c.ADR != "" {
			t.Errorf("%s:%d: docs/adr has no record %s", c.File, c.Line, c.ADR)
		}
	}
	for number, used := range cited {
		if !used {
			t.Errorf("no case cites the decision record %s", number)
		}
	}
}
