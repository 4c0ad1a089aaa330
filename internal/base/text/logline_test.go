package text

import "testing"

func TestLogLine(t *testing.T) {
	for line, want := range map[string]string{
		"::error::x":          `\x3A:error::x`,
		"   ::add-mask::x":    `   \x3A:add-mask::x`,
		"\t::error::x":        `\x09::error::x`,
		"a ###[error]b":       `a ##\x23[error]b`,
		"##vso[task.x]":       `#\x23vso[task.x]`,
		"std::fmt [[:word:]]": "std::fmt [[:word:]]",
	} {
		if got := LogLine(line); got != want {
			t.Errorf("LogLine(%q) = %q, want %q", line, got, want)
		}
	}
}
