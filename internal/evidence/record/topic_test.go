package record

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func plainCase(id string) *corpus.Case {
	q := corpus.Question{Kind: corpus.Matcher, Pattern: "a", Path: "a"}
	return &corpus.Case{ID: id, Question: q, Expected: corpus.Verdict(true), Source: "mine"}
}

func appendTo(path string, cases ...*corpus.Case) error {
	topic, err := OpenTopic(path, []corpus.Source{"mine"})
	if err != nil {
		return err
	}
	return topic.Append(cases...)
}

func TestAppendKeepsWhatIsThere(t *testing.T) {
	a, b := string(plainCase("a").AppendJSON(nil)), string(plainCase("b").AppendJSON(nil))
	for before, want := range map[string]string{
		"":                        a + "\n" + b + "\n",
		"\uFEFF":                  "\uFEFF" + a + "\n" + b + "\n",
		" " + a:                   " " + a + "\n" + b + "\n",
		"\uFEFF" + a + "\r\n\r\n": "\uFEFF" + a + "\r\n\r\n" + b + "\r\n",
		"notes\n":                 "notes\n",
	} {
		path := filepath.Join(t.TempDir(), "c.jsonl")
		if err := os.WriteFile(path, []byte(before), 0o644); err != nil {
			t.Fatal(err)
		}
		err := appendTo(path, plainCase("a"), plainCase("b"))
		if got, _ := os.ReadFile(path); string(got) != want || (err != nil) != (before == want) {
			t.Errorf("%q became %q, %v", before, got, err)
		}
	}
}

func TestWritersAtOnceLoseNoCase(t *testing.T) {
	const writers = 8
	path := filepath.Join(t.TempDir(), "c.jsonl")
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			if err := appendTo(path, plainCase(fmt.Sprint("c", i))); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got, _ := os.ReadFile(path); strings.Count(string(got), "\n") != writers {
		t.Errorf("the file has:\n%s", got)
	}
}
