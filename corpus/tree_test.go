package corpus

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func nestedIn(directories ...string) []NestedRules {
	var nested []NestedRules
	for _, directory := range directories {
		nested = append(nested, NestedRules{Directory: directory})
	}
	return nested
}

func TestTreePaths(t *testing.T) {
	longest := strings.Repeat("a/", maxTreePath/2-1) + "ab"
	for path, want := range map[string]string{
		"a/b": "", "...": "", "..a": "", ".github/x": "", "a.git": "", ":(top)x": "", "-x": "", "\xff\n\\": "",
		"": "is empty", "/etc/x": "is absolute", "a/": "ends in a slash", "a\x00": "NUL",
		"..": `".."`, "../x": `".."`, "a/../../x": `".."`, "./a": `"."`, "a//b": "empty",
		".git": "inside .git", ".git/config": "inside .git", "a/.GiT/x": "inside .git",
		strings.Repeat("a", 255): "", strings.Repeat("a", 256): "255 bytes",
		longest: "", longest + "c": "3072 bytes",
	} {
		t.Run(fmt.Sprintf("%.20q", path), func(t *testing.T) {
			wantError(t, (&Question{Path: path}).CheckTree(), want)
			wantError(t, (&Question{Path: "other", NestedRules: nestedIn(path)}).CheckTree(), want)
		})
	}
}

func TestTreeClashes(t *testing.T) {
	const ruleFile = "also needed as a directory"
	for i, test := range []struct {
		question Question
		want     string
	}{
		{Question{Path: "a", CandidateIsDir: true, CandidateIsSymlink: true}, "both true"},
		{Question{Path: "a", NestedRules: nestedIn("d", "d")}, "given twice"},
		{Question{Path: "a", NestedRules: nestedIn("a")}, "candidate_is_dir"},
		{Question{Path: "a", NestedRules: nestedIn("a/b"), CandidateIsSymlink: true}, "candidate_is_dir"},
		{Question{Path: "a", NestedRules: nestedIn("a/b"), CandidateIsDir: true}, ""},
		{Question{Path: "a", NestedRules: nestedIn("ab")}, ""},
		{Question{Path: ".gitignore"}, ""},
		{Question{Path: ".gitignore", CandidateIsDir: true}, ruleFile},
		{Question{Path: ".gitignore/a"}, ruleFile},
		{Question{Path: "d/.gitignore/a"}, ""},
		{Question{Path: "d/.gitignore", CandidateIsSymlink: true, NestedRules: nestedIn("d")}, ruleFile},
		{Question{Path: "a", NestedRules: nestedIn("d/.gitignore", "d")}, ruleFile},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) { wantError(t, test.question.CheckTree(), test.want) })
	}
}

func TestRuleFiles(t *testing.T) {
	q := Question{IgnoreRules: []string{"a", `\x41`}, NestedRules: []NestedRules{{"d", []string{"b\r"}}}, ExcludeRules: []string{"c"}}
	var got []string
	for name, content := range q.RuleFiles() {
		got = append(got, name, string(content))
	}
	if want := []string{".gitignore", "a\n\\x41\n", "d/.gitignore", "b\r\n", ".git/info/exclude", "c\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSameRules(t *testing.T) {
	rules := []string{"a"}
	questions := []Question{
		{}, {IgnoreCase: true}, {IgnoreRules: rules}, {ExcludeRules: rules},
		{NestedRules: nestedIn("d")}, {NestedRules: nestedIn("e")}, {NestedRules: []NestedRules{{"d", rules}}},
	}
	for i, a := range questions {
		for j, b := range questions {
			b.Path, b.CandidateIsDir = "other", true
			if got := a.SameRules(&b); got != (i == j) {
				t.Errorf("%d and %d: got %t", i, j, got)
			}
		}
	}
}
