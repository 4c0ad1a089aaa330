package corpus

import "testing"

// Inventories hold digests of these bytes, so a change here needs a new inventory version.
func TestAppendTerms(t *testing.T) {
	for record, want := range map[string]string{
		`{"id":"a","pattern":"é","path":"\\x61","expected":true,"oracle_expected":false,"adr":"0001","note":"n","platform":"posix","source":"fast_glob"}`: `{"kind":"matcher","pattern":"\\xC3\\xA9","path":"a","flags":[],"expected":true,"platform":"posix"}`,

		`{"id":"a","kind":"match_paths","pattern":"*","path":"","paths":["a"],"matches":["a"],"expected":false,"source":"handwritten"}`: `{"kind":"match_paths","pattern":"*","path":"","paths":["a"],"flags":[],"matches":["a"],"expected":true}`,

		`{"id":"a","kind":"compile_error","pattern":"[","path":"","error_offset":0,"expected":false,"source":"handwritten"}`: `{"kind":"compile_error","pattern":"[","path":"","flags":[],"error_offset":0,"expected":false}`,
	} {
		c, _ := ParseRecord([]byte(record))
		if got := string(c.AppendTerms(nil)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
