package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const head = "schema = \"globoracle/project/v1\"\n"

func TestAnErrorNamesTheLineAndTheLikelyKey(t *testing.T) {
	for content, want := range map[string]string{
		"": `p:1: the file has no schema`,
		"schema = \"globoracle/project/v2\"\nx = 1":  `p:1: `,
		head + "\ninventry = \"i\"":                  `p:3: unknown key "inventry"; did you mean "inventory"?`,
		head + "Corpus = [\"c\"]":                    `p:2: unknown key "Corpus"; did you mean "corpus"?`,
		head + "adr-dir = \"d\"":                     `p:2: unknown key "adr-dir"; did you mean "adr_dir"?`,
		head + "corpus = \"c\"":                      `p:2: "corpus" takes a list`,
		head + "corpus = []":                         `p:2: "corpus" is empty`,
		head + "corpus = [\n\"c\",\n\"\"]":           `p:4: "corpus" is empty`,
		head + "base = \"a\"\nbase = \"b\"":          `p:3: `,
		head + "base = main":                         `p:2: `,
		head + "[pins]\nzlob = 1.7":                  `p:3: "zlob" takes text in quotes`,
		head + "[pins]\nbase = \"main\"":             `p:3: "base" must stand above`,
		head + "[subject]\nname = \"a\"":             `p:2: write each subject under a line of its own with two brackets: [[subject]]`,
		head + "[[subjects]]\nname = \"a\"":          `p:2: unknown key "subjects"; did you mean "subject"?`,
		head + "[[subject]]\nname='a'\n[[subject]]":  `p:4: a subject needs`,
		head + "subject = [{name='a'},\n{name='a'}]": `p:3: the name "a" is given twice`,

		head + "[[subject]]\nname='a'\n[[subject]]\ncommand='x'":   `p:5: unknown key "command"`,
		head + "[[subject]]\ncmd='a'\nkinds=['ignor']":             `p:4: unknown kind "ignor"; did you mean "ignore"?`,
		head + "[[subject]]\ncmd='a'\nlister='b'":                  `p:2: a subject has a "cmd" or a "lister"`,
		head + "[[oracle]]\nname='a'\ncmd='b'\nsource='fast_glob'": `p:5: the source "fast_glob" is the format's own`,
		head + "[[waiver]]\nid='a'":                                `p:2: a waiver needs`,
		"\xFF\xFEs\x00c\x00":                                       "p:1: the file is not UTF-8",
	} {
		if _, err := Parse("p", []byte(content)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func TestAnEditKeepsEveryOtherByte(t *testing.T) {
	for before, after := range map[string]string{
		"[pins] # mine\n  x   = '1'  # why\n":       "[pins] # mine\n  x   = \"2\"  # why\n",
		"[pins] # mine\ny = '1'\n":                  "[pins] # mine\nx = \"2\"\ny = '1'\n",
		"[pins]":                                    "[pins]\nx = \"2\"\n",
		"# [pins]\n":                                "# [pins]\n\n[pins]\nx = \"2\"\n",
		"pins = {}\n":                               "pins = {x = \"2\"}\n",
		"pins = { y = '1' }\n":                      "pins = { x = \"2\", y = '1' }\n",
		"pins.y = '1'\n":                            "pins.x = \"2\"\npins.y = '1'\n",
		"pins.'x' = '1'\n":                          "pins.'x' = \"2\"\n",
		"[[oracle]]\nname='x'\ncmd='c'\n":           "[[oracle]]\nversion = \"2\"\nname='x'\ncmd='c'\n",
		"oracle=[{name='x',cmd='c',version='1'}]\n": "oracle=[{name='x',cmd='c',version=\"2\"}]\n",
	} {
		windows := func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") }
		for _, saved := range []func(string) string{strings.Clone, windows} {
			f, err := Parse("p", []byte(saved(head+before)))
			if err == nil {
				f, err = f.WithPin("x", "2")
			}
			if err != nil || string(f.Data) != saved(head+after) {
				t.Errorf("%q: got %+v, %v", saved(before), f, err)
			}
		}
	}
}

func create(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFindStopsAtARepositoryAndAtASharedFolder(t *testing.T) {
	create(t, map[string]string{Name: head, "a/b/x": "", "inner/.git": "", "inner/a/x": "", "shared/" + Name: head, "shared/mine/x": ""})
	if err := os.Chmod("shared", 0o777); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{".": Name, "a/b": "../../" + Name, "inner/a": "", "shared/mine": ""} {
		t.Run(dir, func(t *testing.T) {
			t.Chdir(dir)
			if got, err := Find(); filepath.ToSlash(got) != want || err != nil {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		})
	}
}

func TestFindCorpus(t *testing.T) {
	const record = `{"id":"a","pattern":"*","path":"a","expected":true,"source":"handwritten"}`
	for _, test := range []struct {
		files map[string]string
		want  []string
	}{
		{map[string]string{"a.jsonl": record, "d/b.jsonl": record}, []string{"."}},
		{map[string]string{"t/corpus/a.jsonl": record, "t/corpus/d/b.jsonl": record, "examples/c.jsonl": record}, []string{"t/corpus"}},
		{map[string]string{"d/a.jsonl": record, "d/log.jsonl": `{"level":1}`, "target/b.jsonl": record}, []string{"d/a.jsonl"}},
	} {
		create(t, test.files)
		if got := FindCorpus("."); !slices.Equal(got, test.want) {
			t.Errorf("%v: got %q, want %q", test.files, got, test.want)
		}
	}
}
