package reporttest

import (
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/internal/report/stored"
)

// Render concludes a report and returns it in a format.
func Render(tb testing.TB, r *report.Report, name string) string {
	tb.Helper()
	format, err := render.Find(name)
	if err != nil {
		tb.Fatal(err)
	}
	_ = r.Conclude()
	var out strings.Builder
	if err := format.Write(&out, r, render.Options{}); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

// Store returns a report as it is after a trip through a JSON file of that name.
func Store(tb testing.TB, r *report.Report, name string) stored.Report {
	tb.Helper()
	read, err := stored.Read(name, strings.NewReader(Render(tb, r, "json")), nil)
	if err != nil {
		tb.Fatal(err)
	}
	return read
}
