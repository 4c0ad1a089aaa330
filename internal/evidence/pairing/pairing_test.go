package pairing

import (
	"slices"
	"strings"
	"testing"
)

// Cases are spelled "file/id/terms", and pairs "before>after".
func TestMatch(t *testing.T) {
	for _, test := range []struct{ name, before, after, want string }{
		{"reordered", "a/x/1 a/y/2", "a/y/2 a/x/1", "a/x/1>a/x/1 a/y/2>a/y/2"},
		{"swapped", "a/x/1", "a/y/2", "a/x/1> >a/y/2"},
		{"an edit wins over a copy", "a/x/1", "b/x/1 a/x/2", "a/x/1>a/x/2 >b/x/1"},
		{"a twin elsewhere hides no deletion", "a/x/1 b/x/1", "b/x/1", "a/x/1> b/x/1>b/x/1"},
		{"repeated ids move by their terms", "a/x/1 b/x/2", "c/x/2 d/x/1", "a/x/1>d/x/1 b/x/2>c/x/2"},
		{"renamed", "a/x/1", "b/x/2 a/y/1", "a/x/1>a/y/1 >b/x/2"},
		{"moved and edited", "a/x/1", "b/x/2", "a/x/1>b/x/2"},
		{"moved and renamed", "a/x/1", "b/y/1", "a/x/1>b/y/1"},
		{"unknown terms are not alike", "a/x/", "a/y/", "a/x/> >a/y/"},
	} {
		var got []string
		for _, pair := range Match(strings.Fields(test.before), strings.Fields(test.after), parseKey) {
			got = append(got, spelled(pair.Before)+">"+spelled(pair.After))
		}
		if !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func parseKey(s *string) Key {
	parts := strings.Split(*s, "/")
	return Key{parts[0], parts[1], parts[2]}
}

func spelled(s *string) string {
	if s == nil {
		return ""
	}
	return *s
}
