package corpus

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

func lines(each ...string) string { return strings.Join(each, "\n") + "\n" }

// reformat rewrites a JSON value with the library's own formatter.
func reformat(t *testing.T, value string, format func(*jsontext.Value, ...jsontext.Options) error) string {
	t.Helper()
	v := jsontext.Value(value)
	if err := format(&v); err != nil {
		t.Fatal(err)
	}
	return string(v)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	records := []string{aMatcher, aList, anIndex, aRefusal, aRewrite, anIgnore}
	clean := lines(records...)
	var sorted []string
	for _, record := range records {
		sorted = append(sorted, reformat(t, record, (*jsontext.Value).Canonicalize))
	}
	want := read(t, clean).Cases
	for name, content := range map[string]string{
		"BOM":              jsonfile.BOM + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"blank lines":      "\n" + strings.ReplaceAll(clean, "\n", "\n \t\r\n\n"),
		"no final newline": strings.TrimSpace(clean),
		"sorted keys":      lines(sorted...),
		"spaces":           strings.NewReplacer(`":`, `": `, "{", "\t{ ", "}", " } ").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			c := read(t, content)
			wantProblems(t, c.Problems)
			for i, got := range c.Cases {
				if line := strings.Split(content, "\n")[got.Line-1]; !strings.Contains(line, `"`+got.ID+`"`) {
					t.Errorf("%s is said to be on line %d", got.ID, got.Line)
				}
				got.Line = i + 1
			}
			if !reflect.DeepEqual(c.Cases, want) {
				t.Error("the cases differ from those of the clean file")
			}
			if file := c.Files[0]; file.Cases != len(records) || file.SHA256 != fmt.Sprintf("%x", sha256.Sum256([]byte(content))) {
				t.Errorf("the file is %+v", file)
			}
		})
	}
}

func TestMistakesAreNamedAndHideNothing(t *testing.T) {
	indent := (*jsontext.Value).Indent
	nested := with(anIgnore, `"nested_ignore_rules":[{"directory":"d}","rules":["a"]}]`)
	for _, test := range []recordTest{
		{"pretty-printed", reformat(t, nested, indent), one("1 shape error: pretty-printed")},
		{"pretty-printed, then a stray line", "{\n \"id\": \"a\"\n}\nx", []string{"1 shape error: pretty-printed", "4 shape error: not a JSON object"}},
		{"array", "[" + aMatcher + "," + aList + "]", one("1 shape error: JSON array")},
		{"pretty array", reformat(t, "["+aMatcher+","+nested+"]", indent), one("1 shape error: JSON array")},
		{"array, an item a line", "[\n" + aMatcher + ",\n" + aList + "\n]", one("1 shape error: JSON array")},
		{"lone bracket", "[", one("1 shape error: JSON array")},
		{"comments", "# a\n  // b", []string{"1 shape error: a comment", "2 shape error: a comment"}},
		{"code fence", "```jsonl", one("1 shape error: Markdown")},
		{"comment after", aMatcher + " // why", one("1 shape error: after the JSON object: a comment")},
		{"comma after", aMatcher + ",", one("1 shape error: a comma")},
		{"two on a line", aMatcher + aList, one("1 shape error: a second object")},
		{"trailing comma", with(aMatcher, ""), one("1 shape error: a trailing comma")},
		{"trailing comma in a list", swap(aList, `"y"]`, `"y", ]`), one("1 shape error: a trailing comma")},
		{"conflict", lines("<<<<<<< HEAD", aMatcher, "=======", aList, ">>>>>>> topic"),
			[]string{"1 shape error: merge-conflict", "3 shape error: merge-conflict", "5 shape error: merge-conflict"}},
		{"quoted boolean", swap(aMatcher, "true", `"true"`), one(`1 shape error: "expected" must be true or false, not the quoted string "true"`)},
		{"misspelt field", swap(aMatcher, "pattern", "patern"), []string{`1 shape error: did you mean "pattern"?`, `1 shape error: "pattern" is missing`}},
		{"Python's True", swap(aMatcher, "true", "True"), one("1 shape error: lower case")},
		{"single quotes", strings.ReplaceAll(aMatcher, `"`, "'"), one("1 shape error: double quotes")},
		{"unescaped backslash", swap(aMatcher, `"x"`, `"\xFF"`), one(`1 shape error: a backslash is written twice`)},
		{"CR alone", aMatcher + "\r" + aList, one("1 shape error: CR alone")},
		{"two files joined", aMatcher + "\n" + jsonfile.BOM + aList, one("2 shape error: byte order mark")},
		{"cut off", aMatcher[:30], one("1 shape error: cut off")},
		{"cut off twice", lines(`{"id":"a",`, `{"id":"b`, "# c"), []string{"1 shape error: cut off", "2 shape error: cut off", "3 shape error: a comment"}},
		{"cut off around its whole self", lines(aMatcher[:30], aMatcher, aMatcher[:30]), []string{"1 shape error: cut off", "3 shape error: cut off"}},
		{"repeated id", lines(aMatcher, "", aMatcher), one("3 id error: line 1 already has this id")},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := read(t, lines(test.line, aRefusal))
			wantProblems(t, c.Problems, test.want...)
			if last := c.Cases[len(c.Cases)-1]; last.ID != "d" || last.Damaged {
				t.Errorf("the record after the mistake is lost: %+v", last)
			}
		})
	}
}

func TestInputThatIsNotUTF8IsRefused(t *testing.T) {
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + aMatcher)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for _, content := range [][]byte{little, big, little[2:], big[2:]} {
		wantError(t, new(Corpus).Read("a.jsonl", "dir/a.jsonl", bytes.NewReader(content)), "dir/a.jsonl: the file is UTF-16")
	}
}

func TestAReadErrorIsNotTheEndOfTheFile(t *testing.T) {
	r := io.MultiReader(strings.NewReader(lines(aMatcher)), iotest.ErrReader(io.ErrClosedPipe))
	wantError(t, new(Corpus).Read("a.jsonl", "", r), "a.jsonl: "+io.ErrClosedPipe.Error())
}

func TestRepeatedRulesAreSharedSafely(t *testing.T) {
	rules := `[` + strings.Repeat(`"*.some-long-extension",`, 20) + `"last"]`
	record := func(id, rules string) string { return swap(swap(anIgnore, `["*"]`, rules), `"f"`, `"`+id+`"`) }
	broken := swap(rules, `"last"`, "1")
	c := read(t, lines(record("a", rules), record("b", swap(rules, "last", "lest")), record("c", rules), record("d", broken), record("e", broken)))
	wantProblems(t, c.Problems, "4 shape error: item 21", "5 shape error: item 21")
	first, other, again := c.Cases[0].IgnoreRules, c.Cases[1].IgnoreRules, c.Cases[2].IgnoreRules
	if &first[0] != &again[0] || cap(first) != len(first) || first[20] != "last" || other[20] != "lest" {
		t.Errorf("got %q (capacity %d), %q and %q", first, cap(first), other, again)
	}
}

func FuzzRead(f *testing.F) {
	for seed := range 30 {
		f.Add(anyCase().Example(seed).AppendJSON(nil))
	}
	f.Add([]byte(lines(jsonfile.BOM+aMatcher, "{", ` "a": [`, "]}", "[", aList+",", "# c", with(anIgnore, `"note":"\ud800"`))))
	f.Fuzz(func(t *testing.T, content []byte) {
		c := new(Corpus)
		if c.Read("a.jsonl", "", bytes.NewReader(content)) != nil {
			return
		}
		failed := map[int]bool{}
		for _, problem := range c.Problems {
			failed[problem.Line] = failed[problem.Line] || problem.Severity == Error
			if !utf8.ValidString(problem.Message + problem.ID) {
				t.Errorf("a report could not hold %+v", problem)
			}
		}
		text := bytes.Split(bytes.TrimPrefix(content, []byte(jsonfile.BOM)), []byte("\n"))
		for _, found := range c.Cases {
			if failed[found.Line] {
				continue
			}
			// IsValid is strict about repeated keys, UTF-8 and surrogates.
			if found.Damaged || !jsontext.Value(text[found.Line-1]).IsValid() {
				t.Fatalf("line %d has no error", found.Line)
			}
			checkRoundTrip(t, found)
		}
	})
}
