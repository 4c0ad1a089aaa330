package vectors_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

// shippedWith copies the shipped vectors whose expectation holds a text.
func shippedWith(t *testing.T, part string) files {
	t.Helper()
	expectations, err := filepath.Glob(shipped + "/*.expected.json")
	if err != nil {
		t.Fatal(err)
	}
	chosen := files{}
	for _, path := range expectations {
		if expectation := contents(path); strings.Contains(expectation, part) {
			document := strings.TrimSuffix(path, ".expected.json") + ".jsonl"
			chosen[filepath.Base(path)], chosen[filepath.Base(document)] = expectation, contents(document)
		}
	}
	if len(chosen) == 0 {
		t.Fatalf("no shipped expectation holds %s", part)
	}
	return chosen
}

func TestValidatePassesTheShippedVectors(t *testing.T) {
	t.Parallel()
	r := run(t, shipped, command(t, "real", "", "{file}"), "--capabilities", "--implementation", "globoracle")
	r.want(t, 0, strings.TrimSpace(strings.Repeat("pass ", len(r.Results))))
	if accepted := len(shippedWith(t, `"accept": true`)) / 2; len(r.Results) < 40 || accepted < 5 || len(r.Problems) > 0 {
		t.Errorf("%d vectors, %d of them to accept, and the problems %v", len(r.Results), accepted, r.Problems)
	}
}

// Each vector has the one fault that it names: without that check it is
// accepted, unless it is about the order of two checks.
func TestDisablingACheckFailsItsVectors(t *testing.T) {
	t.Parallel()
	for _, check := range corpus.Checks() {
		t.Run(string(check), func(t *testing.T) {
			t.Parallel()
			r := run(t, folder(t, shippedWith(t, `"check": "`+string(check)+`"`)), command(t, "disables", string(check), "{file}"), "--allow-gaps")
			var outcomes []string
			for _, result := range r.Results {
				if strings.Contains(result.Vector, "-before-") {
					outcomes = append(outcomes, "wrong-check")
				} else {
					outcomes = append(outcomes, "wrong-ok")
				}
			}
			r.want(t, 1, strings.Join(outcomes, " "))
		})
	}
}

// fourKinds is shipped vectors that expect a parse refusal, codec, id before
// provenance, and acceptance.
func fourKinds(t *testing.T, registry string) string {
	t.Helper()
	return folder(t, files{"registry.json": registry}, shippedWith(t, "-empty-file."), shippedWith(t, "-lower-case-hex."),
		shippedWith(t, "-id-before-provenance."), shippedWith(t, "-every-kind."))
}

const gapRegistry = `{"ids": [{"id": "shape"}, {"id": "codec"}, {"id": "id"}, {"id": "provenance"}],
	"capabilities": {"small": ["shape", "id", "provenance"], "small_conditional": {"codec": "not written"}}}`

func TestNoFaultyVerifierExitsZero(t *testing.T) {
	t.Parallel()
	const passing, failing = `{"ok":true,"checks":[{"name":"shape","status":"pass"}]}`, `{"ok":false,"checks":[{"name":"shape","status":"fail"}]}`
	dir := fourKinds(t, gapRegistry)
	for _, test := range []struct {
		name, cmd, outcomes string
		flags               []string
	}{
		{"accepts everything", says(t, "0", passing, ""), "wrong-ok wrong-ok wrong-ok pass", nil},
		{"refuses everything by a check", says(t, "1", failing, ""), "wrong-check wrong-check wrong-check wrong-refusal", nil},
		{"refuses everything unread", says(t, "1", "", "no"), "pass wrong-check wrong-check wrong-refusal", nil},
		{"fails the wrong check first", command(t, "reverses", "", "{file}"), "pass pass wrong-check pass", nil},
		{"dies by a signal", command(t, "dies", "{file}"), "error error error error", nil},
		{"hangs", command(t, "hangs", "{file}"), "error error error error", []string{"--timeout", "100ms"}},
		{"echoes only the file name", says(t, "1", "", "{file}:1:"), "wrong-reason wrong-check wrong-check wrong-refusal", nil},
		{"omits a check, unnamed", command(t, "omits", "codec", "{file}"), "pass wrong-ok pass pass", nil},
		{"omits a check under a guessed name", command(t, "omits", "codec", "{file}", "small"), "pass wrong-ok pass pass", nil},
		{"omits another check than it declares", command(t, "omits", "id", "{file}"), "pass pass wrong-check pass", []string{"--implementation", "small"}},
		{"prints its declared gap as passed", command(t, "disables", "codec", "{file}"), "pass wrong-ok pass pass", []string{"--implementation", "small"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			run(t, dir, test.cmd, append(test.flags, "--allow-gaps")...).want(t, 1, test.outcomes)
		})
	}
}

func TestOnlyAllowGapsExitsZeroWithAGap(t *testing.T) {
	t.Parallel()
	dir := fourKinds(t, gapRegistry)
	for mode, flags := range map[string][]string{"skips": nil, "omits": {"--implementation", "small", "--capabilities"}} {
		cmd := command(t, mode, "codec", "{file}")
		run(t, dir, cmd, flags...).want(t, 3, "pass not-judged pass pass")
		run(t, dir, cmd, append(flags, "--allow-gaps")...).want(t, 0, "pass not-judged pass pass")
	}
}

func TestTheReportIsTheSameForAnyNumberOfJobs(t *testing.T) {
	t.Parallel()
	dir, cmd := fourKinds(t, gapRegistry), command(t, "reverses", "", "{file}")
	one, four := run(t, dir, cmd, "--jobs", "1", "--capabilities"), run(t, dir, cmd, "--jobs", "4", "--capabilities")
	if !json.Valid([]byte(one.stdout)) || one.stdout != four.stdout {
		t.Errorf("the reports differ:\n%s\n%s", one.stdout, four.stdout)
	}
}
