// Package render writes a report in each output format. No renderer decides
// anything, and each keeps foreign text inert in its own syntax.
package render

import (
	"bufio"
	"io"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// Options are what the destination can show.
type Options struct {
	Color bool
}

// Format is one way to write a report.
type Format struct {
	Name string
	// write may ignore write errors: the buffer keeps the first.
	write func(*bufio.Writer, *report.Report, Options) error
}

var formats = []Format{
	{"text", writeText},
	{"json", writeJSON},
	{"junit", writeJUnit},
	{"github", writeGitHub},
	{"markdown", writeMarkdown},
	{"html", writeHTML},
}

// Names returns the formats' names.
func Names() []string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = format.Name
	}
	return names
}

// Find returns the format of that name.
func Find(name string) (Format, error) {
	for _, format := range formats {
		if format.Name == name {
			return format, nil
		}
	}
	return Format{}, text.Unknown("format", name, Names())
}

// Write renders a concluded report.
func (f Format) Write(w io.Writer, r *report.Report, options Options) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	if err := f.write(buffered, r, options); err != nil {
		return err
	}
	return buffered.Flush()
}
