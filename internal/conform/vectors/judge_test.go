package vectors_test

import (
	"strings"
	"testing"
)

func TestLedgersAndKeys(t *testing.T) {
	t.Parallel()
	dir := folder(t,
		files{"base.ledger.jsonl": "{}\n{}\n", "ledgers/torn.jsonl": "{}\n{\"seq\":\n", "seal_key.txt": "k1\n", "public_key.txt": "k2\n"},
		vector("01-count", `{"events": 1}`, `"check": "count", "ledger": "base.ledger.jsonl"`),
		vector("02-torn", `{"events": 2}`, `"ledger_reject": {"reason_any_of": ["seq"]}, "ledger": "ledgers/torn.jsonl"`),
		vector("03-nan", `{"events": NaN}`, rejects(`"NaN"`)+`, "ledger": null`),
		vector("04-forged", `{"seal": "k2"}`, `"check": "seal", "needs_key": true`),
		vector("05-sealed", `{"seal": "k1", "events": 2}`, `"accept": true, "needs_key": true, "ledger": "base.ledger.jsonl"`),
		vector("06-signed", `{"seal": "k2"}`, `"accept": true, "needs_key": true`),
	)
	const all = "pass pass pass pass pass pass"
	for _, test := range []struct {
		words    string
		status   int
		outcomes string
	}{
		{"{file} {ledger_flag} --key {key}", 0, all},
		{"{file} --json{ledger_flag} --key={key}", 0, all},
		{"{file}{ledger_flag}--key={key}", 0, all},
		{"{file} --ledger {ledger} --key {key}", 0, all},
		{"{file} {ledger_flag}", 3, "pass pass pass not-judged not-judged not-judged"},
		{"{file} --key {key}", 3, "not-judged not-judged pass pass not-judged pass"},
	} {
		t.Run(test.words, func(t *testing.T) {
			t.Parallel()
			r := run(t, dir, command(t, "receipts")+" "+test.words)
			r.want(t, test.status, test.outcomes)
			if len(r.Problems) > 0 {
				t.Errorf("a ledger or key is taken for a stray: %v", r.Problems)
			}
		})
	}
}

func TestAPathIsNeverSearchedForPlaceholders(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"{file}.jsonl": "{}\n"}, vector("01-{key} {ledger_flag}", `{"events": 1}`, `"accept": true, "ledger": "{file}.jsonl"`))
	run(t, dir, command(t, "receipts", "{file}", "{ledger_flag}")).want(t, 0, "pass")
}

func TestReasons(t *testing.T) {
	t.Parallel()
	dir := folder(t, files{"NaN-ledgers/NaN.jsonl": "{}"},
		vector("01-NaN-total", `{"total": NaN, "n": -Infinity}`, rejects(`"NaN", "-Infinity"`)+`, "ledger": "NaN-ledgers/NaN.jsonl"`))
	for stderr, outcome := range map[string]string{
		"{file}: NaN is not JSON":                   "pass",
		"{file}:NaN":                                "pass",
		"bad constant 'nan'":                        "pass",
		"found -Infinity":                           "pass",
		"NaN" + strings.Repeat(" and so on", 1_000): "pass",
		"":                              "wrong-reason",
		"the provenance is unclear":     "wrong-reason",
		"cannot read {file}":            "wrong-reason",
		"cannot read {ledger}":          "wrong-reason",
		"cannot read 01-NaN-total.json": "wrong-reason",
		"cannot read 01-NaN-total":      "wrong-reason",
		"'NaN set/01-NaN-total.json'":   "wrong-reason",
		"../NaN/01-NaN-total.json: bad": "wrong-reason",
	} {
		if got := run(t, dir, says(t, "1", "refused", stderr)).Results[0]; got.Outcome != outcome {
			t.Errorf("%.60q: %s, want %s: %s", stderr, got.Outcome, outcome, got.Detail)
		}
	}
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	dir := folder(t, vector("01-check", "{}", `"check": "b"`), vector("02-parse", "{", rejects("")), vector("03-fine", "{}", `"accept": true`))
	const errors = "error error error"
	for _, test := range []struct{ name, status, stdout, outcomes, detail string }{
		{"extra keys", "7", `{"ok":false,"v":1,"checks":[{"name":"b","status":"fail","detail":null,"ms":3}]}`, "pass wrong-check wrong-refusal", `"b" failing first`},
		{"second to fail", "1", `{"ok":false,"checks":[{"name":"a","status":"fail"},{"name":"b","status":"fail"}]}`, "wrong-check wrong-check wrong-refusal", `"a" failing first`},
		{"no failing check", "1", `{"ok":false,"checks":[{"name":"b","status":"pass"}]}`, "wrong-check wrong-check wrong-refusal", "no failing check"},
		{"all skipped", "0", `{"ok":true,"checks":[{"name":"b","status":"skip","detail":"why"}]}`, "not-judged wrong-ok not-judged", `skipped "b" (why)`},
		{"skipped and passed", "0", `{"ok":true,"checks":[{"name":"b","status":"skip"},{"name":"b","status":"pass"}]}`, "wrong-ok wrong-ok pass", "accepted"},
		{"ok with exit 1", "1", `{"ok":true,"checks":[]}`, errors, "contradicts exit status 1"},
		{"not ok with exit 0", "0", `{"ok":false,"checks":[{"name":"b","status":"fail"}]}`, errors, "contradicts exit status 0"},
		{"ok with a failure", "0", `{"ok":true,"checks":[{"name":"b","status":"fail"}]}`, errors, `though "b" failed`},
		{"no ok", "1", `{"checks":[{"name":"b","status":"fail"}]}`, errors, `without "ok"`},
		{"no checks", "0", `{"ok":true}`, errors, `without "checks"`},
		{"no name", "1", `{"ok":false,"checks":[{"status":"fail"}]}`, errors, `without a "name"`},
		{"odd status", "1", `{"ok":false,"checks":[{"name":"b","status":"FAIL"}]}`, errors, "pass, fail or skip"},
		{"ok twice", "0", `{"ok":false,"ok":true,"checks":[]}`, errors, "duplicate key"},
		{"cut off", "1", `{"ok":false,"che`, errors, "no readable verdict"},
		{"after a log line", "1", "starting\n" + `{"ok":false,"checks":[]}`, errors, "no readable verdict"},
		{"other JSON", "1", `[]`, errors, "must be an object"},
		{"silent success", "0", "", errors, "no JSON verdict"},
		{"killed under a shell", "139", "", errors, "exit status 139"},
		{"not found by a shell", "127", "", errors, "exit status 127"},
		{"exit -1", "255", "", "wrong-check pass wrong-refusal", "before any check"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := run(t, dir, says(t, test.status, test.stdout, "a reason"))
			r.want(t, 1, test.outcomes)
			wantText(t, r.Results[0].Detail, test.detail)
		})
	}
}
