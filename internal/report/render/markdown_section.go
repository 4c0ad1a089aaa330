package render

import (
	"bufio"
	"strings"

	"github.com/globoracle/globoracle/internal/report"
)

// MarkdownSection returns one section as a document of its own.
func MarkdownSection(s report.Section) string {
	var out strings.Builder
	d := &document{out: bufio.NewWriter(&out), room: summaryLimit - closingRoom, leftOut: map[string]int{}}
	d.section(s)
	d.close()
	_ = d.out.Flush() // a Builder takes everything
	return strings.TrimPrefix(out.String(), "\n")
}
