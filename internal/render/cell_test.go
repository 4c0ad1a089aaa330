package render_test

import (
	"testing"

	"github.com/globoracle/globoracle/internal/render"
)

func TestMarkdownCodeStaysInItsCell(t *testing.T) {
	for s, want := range map[string]string{
		"<b>*": "`<b>*`",
		"a|b":  "`a\\|b`",
		"a\nb": "`a\\x0Ab`",
		`a\|b`: `a\\\|b`,
		"`<b>": "\\`\\<b\\>",
		"a ":   "`\"a \"`",
		"":     "`\"\"`",
	} {
		if got := render.MarkdownCode(s); got != want {
			t.Errorf("%q is spelled %s, want %s", s, got, want)
		}
	}
}
