package corpus

import (
	"slices"
	"testing"
)

func TestAnAnswerAdmitsOnlyItself(t *testing.T) {
	answers := []Answer{
		{}, Verdict(false), Verdict(true), Outside(), Rewrite(""), Rewrite("a"), Rejected(Rejection{}),
		Paths(nil), Paths([]string{"a", "b"}), Paths([]string{"b", "a"}), Indices(nil), Indices([]int{0}),
	}
	for i, a := range answers {
		for j, b := range answers {
			if got, want := a.Admits(b), i == j && a.Exists(); got != want {
				t.Errorf("%v admits %v: %t", a, b, got)
			}
		}
	}
}

func TestARejectionMayLeavePartsOpen(t *testing.T) {
	actual := Rejected(Rejection{Offset: new(0), Message: new("bad")})
	for _, test := range []struct {
		contract Rejection
		want     bool
	}{
		{Rejection{}, true},
		{Rejection{Offset: new(0)}, true},
		{Rejection{Offset: new(1)}, false},
		{Rejection{Offset: new(0), Message: new("other")}, false},
	} {
		if got := Rejected(test.contract).Admits(actual); got != test.want {
			t.Errorf("%+v: got %t", test.contract, got)
		}
	}
	if actual.Admits(Rejected(Rejection{})) {
		t.Error("an exact contract admits a rejection without details")
	}
}

func TestParseAnswer(t *testing.T) {
	values := []string{`true`, `false`, `null`, `"\\xFF"`, `[]`, `["\\xFF"]`, `[0,2]`, `[-1]`, `["\\q"]`, `1`, `{}`, `[1`, `tru`, ``}
	for kind, legal := range map[Kind][]string{
		Matcher:          {`true`, `false`},
		Ignore:           {`true`, `false`},
		CompileError:     {`true`},
		AbsolutePattern:  {`null`, `"\\xFF"`},
		MatchPathsAt:     {`[]`, `["\\xFF"]`},
		MatchPathIndices: {`[]`, `[0,2]`},
	} {
		for _, value := range values {
			got, err := ParseAnswer(kind, []byte(value))
			if slices.Contains(legal, value) {
				if err != nil || got.String() != value {
					t.Errorf("%s, %s: got %v, %v", kind, value, got, err)
				}
			} else if err == nil || got.Exists() {
				t.Errorf("%s, %s: got %v, want an error and no answer", kind, value, got)
			}
		}
	}
}

func TestFeatures(t *testing.T) {
	c := Case{Question: Question{Flags: Extglob, WindowsPaths: true}, Expected: Rejected(Rejection{Offset: new(0)})}
	if got := c.Features(); !slices.Equal(got, []string{"extglob", "windows_paths", "error_offset"}) {
		t.Errorf("got %q", got)
	}
}
