package corpus

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func checkRoundTrip(t *testing.T, c *Case) {
	t.Helper()
	line := c.AppendJSON(nil)
	back, problems := ParseRecord(line)
	back.File, back.Line = c.File, c.Line
	if hasError(problems) || !reflect.DeepEqual(back, c) {
		t.Errorf("%s\ncomes back as %+v\nwant %+v\nproblems: %v", line, back, c, problems)
	}
	question, err := ParseQuestion(c.Question.AppendJSON(nil), func(key string, _ []byte) {
		t.Errorf("%s: the question gives away %q", line, key)
	})
	if err != nil || !reflect.DeepEqual(*question, c.Question) {
		t.Errorf("%s: the question comes back as %+v, %v", line, question, err)
	}
}

func hasError(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return p.Severity == Error })
}

func TestRecordsRoundTrip(t *testing.T) {
	var written fieldSet
	seen := map[Kind]bool{}
	seeded(t, 1500, anyCase(), func(c *Case) {
		checkRoundTrip(t, c)
		seen[c.Kind] = true
		line := string(c.AppendJSON(nil))
		for name, f := range fieldByName {
			written |= f.when(strings.Contains(line, `"`+name+`":`))
		}
	})
	if len(seen) != len(kinds) || !slices.Equal(written.names(), fieldNames) {
		t.Errorf("the generator reached only the kinds %v and the fields %v", seen, written.names())
	}
}

func TestCanonicalForm(t *testing.T) {
	c, _ := ParseRecord([]byte(`{ "oracle_defect": false, "note": "é", "source": "handwritten", "expected": true,
		"flags": ["extglob", "braces"], "path": "é", "pattern": "\\x41", "kind": "matcher", "id": "a" }`))
	want := `{"id":"a","kind":"matcher","pattern":"A","path":"\\xC3\\xA9","flags":["braces","extglob"],"expected":true,"source":"handwritten","note":"é"}`
	if got := string(c.AppendJSON(nil)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestParseQuestion(t *testing.T) {
	others := map[string]string{}
	q, err := ParseQuestion([]byte(`{"seq":7,"kind":"matcher","p\u0061ttern":"*","path":"\\xFF","root":"/r"}`),
		func(key string, value []byte) { others[key] = string(value) })
	if err != nil || q.Pattern != "*" || q.Path != "\xff" || !reflect.DeepEqual(others, map[string]string{"seq": "7", "root": `"/r"`}) {
		t.Errorf("got %+v, %v, %v", q, others, err)
	}
	for object, want := range map[string]string{
		``:                                       "not a JSON object",
		`["kind"]`:                               "not a JSON object",
		`7`:                                      "not a JSON object",
		`{"pattern":"*"}`:                        "no kind",
		`{"kind":"matcher","path":1}`:            `"path" must be a string`,
		`{"kind":"matcher"} x`:                   "trailing bytes",
		`{"kind":"matcher","path":"","path":""}`: `duplicate key "path"`,
	} {
		if _, err := ParseQuestion([]byte(object), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", object, err, want)
		}
	}
}
