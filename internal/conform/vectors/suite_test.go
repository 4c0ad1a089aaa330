package vectors_test

import (
	"path/filepath"
	"testing"
)

const accepting = `{"ok":true,"checks":[{"name":"a","status":"pass"},{"name":"b","status":"skip"}]}`

func sound() files { return vector("01-sound", "{}", `"accept": true`) }

func TestAnInvalidVectorIsAnErrorAndTheOthersRun(t *testing.T) {
	t.Parallel()
	with := func(members string) files { return vector("02-x", "{}", members) }
	whole := func(expectation string) files { return files{"02-x.json": "{}", "02-x.expected.json": expectation} }
	for detail, invalid := range map[string]files{
		`02-x.expected.json:1: unknown field "acept"; did you mean "accept"?`: with(`"acept": true`),

		`unknown field "needs_keys"`:          with(`"accept": true, "needs_keys": true`),
		`unknown field "reason_anyof"`:        with(`"reject": {"kind": "parse", "reason_anyof": []}`),
		`nothing is expected`:                 with(`"check": null, "reject": null, "accept": null`),
		`"check" and "accept" are set`:        with(`"check": "a", "accept": true`),
		`never false`:                         with(`"accept": false`),
		`"check" is empty`:                    with(`"check": ""`),
		`"parse" is not a check`:              with(`"check": "parse"`),
		`must be "parse", not "syntax"`:       with(`"reject": {"kind": "syntax", "reason_any_of": []}`),
		`"reason_any_of" is missing`:          with(`"reject": {"kind": "parse"}`),
		`an empty token`:                      with(rejects(`""`)),
		`"BOM" does not occur in 02-x.json`:   with(rejects(`"{", "BOM"`)),
		`needs a "ledger"`:                    with(`"ledger_reject": {"reason_any_of": []}`),
		`reading its ledger`:                  with(`"ledger_reject": {"reason_any_of": []}, "ledger": "gone.jsonl"`),
		`"seq" does not occur in 01-sound`:    vector("02-x", `{"seq":1}`, `"ledger_reject": {"reason_any_of": ["seq"]}, "ledger": "01-sound.json"`),
		`is not a regular file`:               with(`"accept": true, "ledger": "."`),
		`no seal_key.txt or public_key.txt`:   with(`"accept": true, "needs_key": true`),
		`the document beside it is 02-x.json`: with(`"accept": true, "vector": "01-sound.json"`),
		`"rule" is missing`:                   whole(expecting(`"accept": true`)),
		`"schema" is missing`:                 whole(`{"rule": "r", "accept": true}`),
		`a newer release`:                     whole(`{"schema": "docket/conformance-expectation/v2"}`),
		`the file is empty`:                   whole(""),
		`no 02-x.json or 02-x.jsonl`:          {"02-x.expected.json": expecting(`"rule": "r", "accept": true`)},
		`02-x.jsonl: no expectation names it`: {"02-x.jsonl": "{}"},
		`an expectation is named NN-name`:     {"02-x/expected.json": "{}"},
	} {
		t.Run(detail, func(t *testing.T) {
			t.Parallel()
			r := run(t, folder(t, sound(), invalid), says(t, "0", accepting, ""), "--allow-gaps")
			r.want(t, 1, "pass error")
			wantText(t, r.Results[1].Detail, detail)
		})
	}
}

func TestNothingRuns(t *testing.T) {
	t.Parallel()
	dir, cmd := folder(t, sound()), says(t, "0", accepting, "")
	for reason, r := range map[string]ran{
		"holds no vector":           run(t, t.TempDir(), cmd),
		"reading the vectors":       run(t, filepath.Join(dir, "gone"), cmd),
		"give the folder":           run(t, filepath.Join(dir, "01-sound.json"), cmd),
		"takes one folder":          run(t, dir, cmd, dir),
		"has no {file}":             run(t, dir, command(t, "hangs")),
		"cannot start the verifier": run(t, dir, filepath.Join("gone", "verifier")+" {file}"),
		"cannot split":              run(t, dir, "'{file}"),
		"needs a registry":          run(t, dir, cmd, "--capabilities"),
		"reading the registry":      run(t, dir, cmd, "--registry", filepath.Join(dir, "gone")),
	} {
		r.want(t, 2, "")
		wantText(t, r.stderr, reason)
	}
}
