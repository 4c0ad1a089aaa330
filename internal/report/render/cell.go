package render

import (
	"strings"

	"github.com/globoracle/globoracle/internal/base/text"
)

// MarkdownText spells s as a table cell that shows it as it is.
func MarkdownText(s string) string { return inline(s) }

// MarkdownCode spells s as a code span for a table cell. It is quoted if it is
// empty or has a space at an end, which a span would hide.
func MarkdownCode(s string) string {
	if s = text.Plain(s); s == "" || s != strings.TrimSpace(s) {
		s = `"` + s + `"`
	}
	// A backtick ends a span. A bar needs a backslash, which one before it would cancel.
	if strings.Contains(s, "`") || strings.Contains(s, `\|`) {
		return inline(s)
	}
	return "`" + strings.ReplaceAll(s, "|", `\|`) + "`"
}
