package rulefile

import (
	"slices"
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	for content, want := range map[string]struct {
		rules   []string
		leftOut []int
	}{
		"\uFEFFa\r\n\nb ":         {rules: []string{"\uFEFFa\r", "", "b "}},
		"\uFEFF# caf\xE9\na\n":    {rules: []string{"", "a"}},
		"a\ncaf\xE9\n#\xE9\n!b\n": {[]string{"a", "", "", "!b"}, []int{2}},
	} {
		rules, leftOut, err := Read(strings.NewReader(content), 100)
		if err != nil || !slices.Equal(rules, want.rules) || !slices.Equal(leftOut, want.leftOut) {
			t.Errorf("%q: got %q, %v, %v; want %v", content, rules, leftOut, err, want)
		}
	}
	for content, want := range map[string]string{"\xFF\xFEa\x00\n\x00": "not UTF-8", strings.Repeat("a", 101): "100 bytes"} {
		if _, _, err := Read(strings.NewReader(content), 100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}
