package corpus

import (
	"fmt"
	"strings"
	"testing"
)

// One valid record of each shape, for tests to vary.
const (
	aMatcher = `{"id":"a","kind":"matcher","pattern":"*","path":"x","expected":true,"source":"handwritten"}`
	aList    = `{"id":"b","kind":"match_paths","pattern":"*","path":"","paths":["x","y"],"matches":["x"],"expected":true,"source":"handwritten"}`
	anIndex  = `{"id":"c","kind":"match_path_indices","pattern":"*","path":"","paths":["x","y"],"indices":[1],"expected":true,"source":"handwritten"}`
	aRefusal = `{"id":"d","kind":"compile_error","pattern":"[","path":"","expected":false,"source":"handwritten"}`
	aRewrite = `{"id":"e","kind":"absolute_pattern","pattern":"/r/*","path":"","base_path":"/r","rewritten":"*","expected":true,"source":"handwritten"}`
	anIgnore = `{"id":"f","kind":"ignore","pattern":"*","path":"x","ignore_rules":["*"],"expected":true,"source":"git_check_ignore"}`

	aBashGlob = `{"id":"g","kind":"bash_glob","pattern":"*","path":"x","expected":true,"source":"bash"}`
	anFnmatch = `{"id":"h","kind":"fnmatch","pattern":"*","path":"x","expected":true,"source":"glibc_fnmatch"}`
	aWalk     = `{"id":"i","kind":"walk","files":{"x":""},"kept":["x"],"source":"git_ls_files"}`
)

// with adds members to a record.
func with(record, members string) string {
	return strings.TrimSuffix(record, "}") + "," + members + "}"
}

// swap replaces the first occurrence of a part of a record.
func swap(record, old, replacement string) string {
	if !strings.Contains(record, old) {
		panic(old + " is not in " + record)
	}
	return strings.Replace(record, old, replacement, 1)
}

type recordTest struct {
	name, line string
	want       []string
}

func one(problem string) []string { return []string{problem} }

func runRecordTests(t *testing.T, damaged bool, tests []recordTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c, problems := ParseRecord([]byte(test.line))
			wantProblems(t, problems, test.want...)
			if c.Damaged != damaged {
				t.Errorf("Damaged is %t", c.Damaged)
			}
		})
	}
}

func TestRecordsThatPass(t *testing.T) {
	runRecordTests(t, false, []recordTest{
		{"escaped key", swap(aMatcher, `"id"`, `"\u0069d"`), nil},
		{"surrogate pair", with(aMatcher, `"note":"\ud83d\ude00"`), nil},
		{"false marker", with(aMatcher, `"oracle_defect":false`), nil},
		{"false marker beside adr", with(aMatcher, `"oracle_expected":false,"adr":"0001","oracle_defect":false`), nil},
		{"matches out of order", swap(aList, `["x"]`, `["y","\\x78"]`), nil},
		{"another order diverges", with(swap(aList, `["x"]`, `["y","x"]`), `"oracle_matches":["x","y"],"adr":"0001"`), nil},
		{"empty declared list", with(anIndex, `"oracle_indices":[],"oracle_defect":true`), nil},
		{"nocheck", with(aList, `"flags":["nocheck"],"oracle_matches":["*"],"adr":"0001"`), nil},
		{"empty rewrite", swap(aRewrite, `"rewritten":"*"`, `"rewritten":""`), nil},
		{"odd rules", swap(anIgnore, `["*"]`, `["\\#a","\u0000\r\ufeff"]`), nil},
		{"brackets in a string", with(aMatcher, `"note":"\"`+strings.Repeat("[", 99)+`"`), nil},
		{"no kind", swap(aMatcher, `"kind":"matcher",`, ``), one(`shape warning: taken as "matcher"`)},
		{"no kind, with rules", swap(anIgnore, `"kind":"ignore",`, ``), one(`shape warning: taken as "ignore"`)},
		{"no base", swap(aRewrite, `"base_path":"/r",`, ``), one(`shape warning: "base_path" is missing`)},
		{"empty flags on ignore", with(anIgnore, `"flags":[]`), one(`shape warning: empty "flags"`)},
		{"codec in a rule", swap(anIgnore, `["*"]`, `["\\xa \\x5C"]`), one(`codec warning: "ignore_rules" holds \xNN`)},
		{"codec in an exclude", with(anIgnore, `"exclude_rules":["\\xFF"]`), one(`codec warning: "exclude_rules"`)},
		{"codec in a nested file", with(anIgnore, `"nested_ignore_rules":[{"directory":"\\xFF","rules":["\\xFF"]}]`), one(`codec warning: "nested_ignore_rules"`)},
	})
}

func TestErrorsThatLeaveACaseToBeAsked(t *testing.T) {
	runRecordTests(t, false, []recordTest{
		{"no id", swap(aMatcher, `"id":"a",`, ``), one(`shape error: "id" is missing`)},
		{"empty id", swap(aMatcher, `"a"`, `""`), one(`id error: lower-case`)},
		{"underscore in id", swap(aMatcher, `"a"`, `"a_b"`), one(`id error: lower-case`)},
		{"hyphen first in id", swap(aMatcher, `"a"`, `"-a"`), one(`id error: hyphen`)},
		{"null note", with(aMatcher, `"note":null`), one(`shape error: "note" must be a string, not null`)},
		{"list against expected", swap(aList, `true`, `false`), one(`shape error: "expected" is false, but "matches" is not empty`)},
		{"indices against expected", swap(anIndex, `[1]`, `[]`), one(`shape error: "expected" is true, but "indices" is empty`)},
		{"rewrite against expected", swap(aRewrite, `"rewritten":"*",`, ``), one(`shape error: there is no "rewritten"`)},
		{"stranger in matches", swap(aList, `["x"]`, `["x","é"]`), one(`shape error: "\xC3\xA9", which is not in "paths"`)},
		{"index past the end", swap(anIndex, `[1]`, `[2]`), one(`shape error: holds 2, and "paths" has 2 items`)},
		{"refusal with a path", swap(aRefusal, `""`, `"x"`), one(`shape error: "path" must be empty`)},
		{"refusal expected", swap(aRefusal, `false`, `true`), one(`shape error: "expected" must be false`)},
		{"ignore from elsewhere", swap(anIgnore, `git_check_ignore`, `handwritten`), one(`shape error: has the source`)},
		{"nocheck alone", with(aList, `"flags":["nocheck"]`), one(`shape error: "nocheck" is only for`)},
		{"no marker", with(aMatcher, `"oracle_expected":false`), one(`provenance error: without provenance`)},
		{"false marker", with(aList, `"oracle_matches":[],"oracle_defect":false`), one(`provenance error: without provenance`)},
		{"both markers", with(aMatcher, `"oracle_expected":false,"adr":"0001","oracle_defect":true`), one(`provenance error: both set`)},
		{"adr alone", with(aMatcher, `"adr":"0001"`), one(`provenance error: "adr" marks a divergence`)},
		{"defect alone", with(anIgnore, `"oracle_defect":true`), one(`provenance error: "oracle_defect" marks a divergence`)},
		{"short adr", with(aMatcher, `"oracle_expected":false,"adr":"7"`), one(`provenance error: four digits`)},
		{"quoted marker", with(aMatcher, `"oracle_expected":false,"oracle_defect":"true"`), one(`shape error: quoted string`)},
		{"same verdict", with(aMatcher, `"oracle_expected":true,"adr":"0001"`), one(`provenance error: the same as`)},
		{"same list, spelled otherwise", with(aList, `"oracle_matches":["\\x78"],"adr":"0001"`), one(`provenance error: the same as`)},
		{"disputed", with(aMatcher, `"disputed":false`), one(`provenance error: "disputed" was replaced`)},
	})
}

func TestErrorsThatDamageACase(t *testing.T) {
	nested := func(item string) string { return with(anIgnore, `"nested_ignore_rules":[`+item+`]`) }
	runRecordTests(t, true, []recordTest{
		{"duplicate key", with(aMatcher, `"expected":true`), one(`shape error: duplicate key "expected"`)},
		{"duplicate key, escaped", with(aMatcher, `"p\u0061th":"x"`), one(`shape error: duplicate key "path"`)},
		{"duplicate retired key", with(aMatcher, `"disputed":true,"disputed":true`), []string{`provenance error: was replaced`, `shape error: duplicate key "disputed"`}},
		{"members before broken JSON", with(aMatcher, `"disputed":true,"note":"\\q","x":01`), one(`shape error: invalid JSON`)},
		{"key in another case", with(aMatcher, `"Note":""`), one(`shape error: unknown field "Note"; did you mean "note"?`)},
		{"part of a key", with(anIgnore, `"is_dir":true`), one(`shape error: did you mean "candidate_is_dir"?`)},
		{"invalid UTF-8", swap(aMatcher, `"x"`, "\"\xe9\""), one(`shape error: "path" holds invalid UTF-8`)},
		{"invalid UTF-8 in a key", with(aMatcher, "\"\xff\":1"), one(`shape error: a key holds invalid UTF-8`)},
		{"lone high surrogate", swap(aMatcher, `"x"`, `"\ud800"`), one(`shape error: lone surrogate`)},
		{"lone low surrogate", swap(anIgnore, `["*"]`, `["a","\udc00b"]`), one(`shape error: item 2 holds a lone surrogate`)},
		{"two high surrogates", swap(aMatcher, `"x"`, `"\ud800\ud800"`), one(`shape error: lone surrogate`)},
		{"raw tab", swap(aMatcher, `"x"`, "\"\t\""), one(`shape error: invalid JSON at column`)},
		{"bad codec", swap(aMatcher, `"*"`, `"\\*"`), one(`codec error: "pattern" is not in the byte codec`)},
		{"bad codec in a list", swap(aList, `"y"`, `"\\xc3"`), one(`codec error: "paths" item 2`)},
		{"no expected", swap(aMatcher, `"expected":true,`, ``), one(`shape error: "expected" is missing`)},
		{"null expected", swap(aMatcher, `true`, `null`), one(`shape error: true or false, not null`)},
		{"null list", swap(aList, `["x"]`, `null`), one(`shape error: a list, not null`)},
		{"unknown kind", swap(aList, `match_paths`, `match_path`), one(`shape error: did you mean "match_paths"?`)},
		{"unknown platform", with(aMatcher, `"platform":"linux"`), one(`shape error: one of posix, windows`)},
		{"unknown flag", with(aMatcher, `"flags":["brace"]`), one(`shape error: did you mean "braces"?`)},
		{"repeated flag", with(aMatcher, `"flags":["braces","braces"]`), one(`shape error: repeats "braces"`)},
		{"flag on ignore", with(anIgnore, `"flags":["braces"]`), one(`shape error: "flags" is not a field of kind ignore`)},
		{"empty foreign field", with(aList, `"indices":[]`), one(`shape error: "indices" is not a field of kind match_paths`)},
		{"divergence on ignore", with(anIgnore, `"oracle_expected":false,"adr":"0001"`), one(`shape error: not a field of kind ignore`)},
		{"foreign divergence is not compared", with(anIgnore, `"oracle_expected":true,"adr":"0001"`), one(`shape error: not a field of kind ignore`)},
		{"foreign fields hide no sameness", with(aList, `"oracle_matches":["x"],"oracle_expected":true,"indices":1,"adr":"0001"`), []string{
			`shape error: must be a list`, `shape error: "indices" is not a field`, `shape error: "oracle_expected" is not a field`, `provenance error: "oracle_matches" is the same as`,
		}},
		{"no rules", swap(anIgnore, `"ignore_rules":["*"],`, ``), one(`shape error: needs "ignore_rules"`)},
		{"negative index", swap(anIndex, `[1]`, `[-0]`), one(`shape error: a whole number`)},
		{"fractional index", swap(anIndex, `[1]`, `[1.0]`), one(`shape error: a whole number`)},
		{"huge offset", with(aRefusal, `"error_offset":9223372036854775808`), one(`shape error: a whole number`)},
		{"rewrite and refusal", with(aRewrite, `"error_offset":0`), one(`shape error: two different answers`)},
		{"nested without rules", nested(`{"directory":"d"}`), one(`shape error: needs both`)},
		{"nested duplicate key", nested(`{"directory":"d","rules":[],"rules":[]}`), one(`shape error: duplicate key "rules"`)},
		{"nested misspelt key", nested(`{"directory":"d","rule":[]}`), one(`shape error: did you mean "rules"?`)},
		{"nested wrong type", nested(`{"directory":"d","rules":"*"}`), one(`shape error: "rules" that must be a list`)},
		{"unread switch, no clash", with(nested(`{"directory":"x","rules":[]}`), `"candidate_is_dir":1`), one(`shape error: true or false`)},
		{"unread path, bad directory", swap(nested(`{"directory":"/d","rules":[]}`), `"x"`, `1`), []string{`shape error: a string`, `shape error: is absolute`}},
		{"unread path, no clash", swap(nested(`{"directory":"\u0001","rules":[]}`), `"x"`, `"\\q"`), one(`codec error: "path"`)},
		{"escaping path", swap(anIgnore, `"x"`, `"\\x2E./x"`), one(`shape error: ".." component`)},
	})
}

func TestOneProblemDoesNotHideTheOthers(t *testing.T) {
	_, problems := ParseRecord([]byte(`{"id":"A","kind":"match_paths","pattern":"\\q","paths":[],"matches":[],"nte":"",` +
		`"note":"\ud800","disputed":true,"kind":1,"expected":true,"oracle_matches":[],"source":"handwritten"} x`))
	wantProblems(t, problems,
		`codec error: "pattern"`, `shape error: "nte"`, `shape error: lone surrogate`, `provenance error: "disputed"`,
		`shape error: duplicate key "kind"`, `shape error: trailing bytes`, `shape error: "path" is missing`,
		`shape error: "expected" is true`, `id error: lower-case`, `provenance error: without provenance`, `provenance error: the same as`)
	for _, problem := range problems {
		if problem.ID != "A" {
			t.Errorf("%+v does not name the record", problem)
		}
	}
}

func TestAnUnreadableVerdictIsNotFalse(t *testing.T) {
	c, _ := ParseRecord([]byte(with(swap(aMatcher, `true`, `"true"`), `"oracle_expected":0`)))
	if c.Expected.Exists() || c.Declared.Exists() {
		t.Errorf("expected %v, declared %v", c.Expected, c.Declared)
	}
}

func TestEveryForeignFieldIsAnError(t *testing.T) {
	for _, rule := range kindRules {
		for f := range (fieldSet(1<<len(fieldNames)-1) &^ commonFields).each() {
			_, problems := ParseRecord(fmt.Appendf(nil, `{"kind":%q,%q:null}`, rule.kind, f.name()))
			if refused := strings.Contains(fmt.Sprint(problems), "is not a field of kind"); refused == rule.allowed().has(f) {
				t.Errorf("%s on %s: %v", f.name(), rule.kind, problems)
			}
		}
	}
}
