package render_test

import (
	"testing"

	"github.com/globoracle/globoracle/internal/report/render"
)

func TestMarkdownCodeStaysInItsCell(t *testing.T) {
	for _, test := range []struct{ s, want string }{
		{"<b>*", "`<b>*`"},
		{"a|b", "`a\\|b`"},
		{"a\nb", "`a\\x0Ab`"},
		{`a\|b`, `a\\\|b`},
		{"`<b>", "\\`\\<b\\>"},
		{"a ", "`\"a \"`"},
		{"", "`\"\"`"},
	} {
		if got := render.MarkdownCode(test.s); got != test.want {
			t.Errorf("%q is spelled %s, want %s", test.s, got, test.want)
		}
	}
}
