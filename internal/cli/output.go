package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/atomicfile"
	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
)

// outputFlags are checked as they are read, so that a slip costs no long run.
func outputFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "format", Value: "text", Usage: "write the report as `FORMAT`: " + text.Join(render.Names()),
			Action: func(_ *cli.Context, name string) error {
				_, err := render.Find(name)
				return err
			}},
		&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write the report to `FILE`", TakesFile: true, Action: checkWritable},
	}
}

func allowGapsFlag() cli.Flag {
	return &cli.BoolFlag{Name: "allow-gaps", Usage: "exit 0, not 3, when cases are not judged"}
}

// checkWritable is the Action of a flag that names a file to write.
func checkWritable(_ *cli.Context, path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

// emit concludes a report, writes it as outputFlags say, and returns its status.
func emit(c *cli.Context, r *report.Report) error {
	r.AllowGaps = r.AllowGaps || c.Bool("allow-gaps")
	r.Project = cmp.Or(r.Project, settingsOf(c).project.Path)
	status := r.Conclude()
	format, err := render.Find(c.String("format"))
	if err != nil {
		return err
	}
	if path := c.String("output"); path != "" && path != "-" {
		if err := spareSources(c, r); err != nil {
			return err
		}
		err = atomicfile.Stream(path, func(w io.Writer) error { return format.Write(w, r, render.Options{}) })
	} else {
		color := progress.IsTerminal(c.App.Writer) && os.Getenv("NO_COLOR") == ""
		err = format.Write(c.App.Writer, r, render.Options{Color: color})
	}
	if err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	return status
}

// spareSources keeps a report off the files that it lists, which only the run could name.
func spareSources(c *cli.Context, r *report.Report) error {
	for _, file := range r.Corpus.Files {
		if err := protect(c, file.Path); err != nil {
			return err
		}
	}
	return nil
}
