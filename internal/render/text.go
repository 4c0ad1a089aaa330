package render

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/text"
)

// style is the parameter of a terminal's "select graphic rendition".
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "33"
)

type terminal struct {
	*bufio.Writer
	Options
	pending bool // a blank line is due before the next block
}

func writeText(w *bufio.Writer, r *report.Report, options Options) error {
	t := &terminal{Writer: w, Options: options}
	for d := range r.Diagnostics() {
		t.diagnostic(d)
	}
	for _, section := range r.AllSections() {
		t.section(section)
	}
	verdict := red
	if r.OK {
		verdict = green
	}
	t.separate()
	fmt.Fprintln(t, t.paint(verdict, r.Summary()))
	if len(r.Totals) > 0 {
		t.table("", r.TotalsSection())
	}
	return nil
}

func (t *terminal) paint(s style, words string) string {
	if words = text.Plain(words); t.Color {
		return "\x1b[" + string(s) + "m" + words + "\x1b[0m"
	}
	return words
}

func (t *terminal) separate() {
	if t.pending {
		t.WriteByte('\n')
	}
	t.pending = true
}

func (t *terminal) diagnostic(d report.Diagnostic) {
	t.pending = true
	if place := d.Place(); place != "" {
		t.WriteString(t.paint(bold, place+":") + " ")
	}
	severity := yellow
	if d.Severity == corpus.Error {
		severity = red
	}
	fmt.Fprintln(t, t.paint(severity, d.Title))
	t.indented(d.Facts...)
	if d.Next != "" {
		t.indented(d.Next)
	}
}

func (t *terminal) indented(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(t, "  "+text.Plain(line))
	}
}

func (t *terminal) section(s report.Section) {
	t.separate()
	fmt.Fprintln(t, t.paint(bold, s.Title))
	t.indented(s.Text...)
	if len(s.Rows) > 0 {
		t.table("  ", s)
	}
	// Code is not indented, so that it can be pasted or piped as it is.
	for line := range strings.Lines(s.Code) {
		fmt.Fprintln(t, text.Plain(strings.TrimSuffix(line, "\n")))
	}
}

// table aligns columns of numbers right, and the others left.
func (t *terminal) table(indent string, s report.Section) {
	widths, words := map[int]int{}, map[int]bool{}
	rows := append([][]string{s.Columns}, s.Rows...)
	for r, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(text.Plain(cell)))
			_, err := strconv.Atoi(cell)
			words[i] = words[i] || r > 0 && err != nil
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			width := widths[i]
			if words[i] {
				width = -width
			}
			cells[i] = fmt.Sprintf("%*s", width, text.Plain(cell))
		}
		if len(row) > 0 {
			fmt.Fprintln(t, strings.TrimRight(indent+strings.Join(cells, "  "), " "))
		}
	}
}
