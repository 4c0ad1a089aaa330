package vectors_test

import (
	"path/filepath"
	"testing"
)

const idsAB = `{"id": "a", "emitted": true}, {"id": "b", "emitted": true}`

func registry(ids, capabilities string) string {
	return `{"note": "n", "ids": [{"id": "parse", "emitted": false, "since": 1}, ` + ids + `], "capabilities": {"note": "n", ` + capabilities + `}}`
}

func TestCapabilities(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, ids, capabilities, problem string }{
		{"the same in another order", idsAB, `"mine": ["b", "a"]`, ""},
		{"conditional and printed", idsAB, `"mine": ["a"], "mine_conditional": {"b": "at times", "note": "n"}`, ""},
		{"conditional and not printed", idsAB + `, {"id": "c"}`, `"mine": ["a", "b"], "mine_conditional": {"c": "never"}`, ""},
		{"listed and not printed", idsAB + `, {"id": "c"}`, `"mine": ["a", "b", "c"]`, `lists "c", and it never printed that`},
		{"printed and not listed", idsAB, `"mine": ["a"], "other": ["a", "b"]`, `printed "b", and its table lacks it`},
		{"not registered", `{"id": "a"}`, `"mine": ["a", "b"]`, `"b", which is not a registered id`},
		{"a class", `{"id": "a"}, {"id": "b", "emitted": false}`, `"mine": ["a", "b"]`, `"b", which no verifier may print`},
		{"no table", idsAB, `"other": ["a", "b"]`, `no table for "mine"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir, cmd := folder(t, sound(), files{"../registry.json": registry(test.ids, test.capabilities)}), says(t, "0", accepting, "")
			r := run(t, dir, cmd, "--capabilities", "--implementation", "mine", "--allow-gaps")
			if test.problem == "" {
				r.want(t, 0, "pass")
				return
			}
			r.want(t, 1, "pass")
			wantText(t, r.Problems[0].Message, test.problem)
			run(t, dir, cmd, "--implementation", "mine").want(t, 0, "pass")
		})
	}
}

func TestTheDefaultImplementation(t *testing.T) {
	t.Parallel()
	cmd := says(t, "0", accepting, "")
	for _, test := range []struct{ capabilities, cmd, want string }{
		{`"only": ["a", "b"]`, cmd, "only"},
		{`"say": [], "script": ["a", "b"]`, cmd + " tools/script.py", "script"},
	} {
		dir := folder(t, sound(), files{"tables/r.txt": registry(idsAB, test.capabilities), "registry.json": "not read"})
		r := run(t, dir, test.cmd, "--capabilities", "--registry", filepath.Join(dir, "tables", "r.txt"))
		r.want(t, 0, "pass")
		if got := r.Implementations[0].Name; got != test.want {
			t.Errorf("the name is %q, want %q", got, test.want)
		}
	}
}

func TestABrokenRegistryStopsTheRun(t *testing.T) {
	t.Parallel()
	for reason, content := range map[string]string{
		`registry.json:2: `:         "{\n\"ids\": [,]}",
		`"ids" is missing`:          `{"idz": []}`,
		`"ids/1" has no "id"`:       registry(`{"name": "a"}`, `"x": []`),
		`"a" is registered twice`:   registry(`{"id": "a"}, {"id": "a"}`, `"x": []`),
		`must be a list of ids`:     registry(idsAB, `"x": [1]`),
		`must give a reason`:        registry(idsAB, `"x_conditional": ["a"]`),
		`give a reason for each id`: registry(idsAB, `"x_conditional": {"a": ""}`),
	} {
		r := run(t, folder(t, sound(), files{"registry.json": content}), says(t, "0", accepting, ""))
		r.want(t, 2, "")
		wantText(t, r.stderr, reason)
	}
}

func TestAMisspeltCheckIsPointedOut(t *testing.T) {
	t.Parallel()
	dir := folder(t, vector("01-typo", "{}", `"check": "Shape"`), files{"registry.json": gapRegistry})
	r := run(t, dir, says(t, "1", `{"ok":false,"checks":[{"name":"shape","status":"fail"}]}`, ""))
	r.want(t, 1, "wrong-check")
	wantText(t, r.Results[0].Detail, `"Shape" is not in the registry; did you mean "shape"?`)
}
