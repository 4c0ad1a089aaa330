package cli

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/history"
	"github.com/globoracle/globoracle/internal/report"
)

func baseFlag() cli.Flag {
	return &cli.StringFlag{Name: "base", Usage: "fail if a case of the Git revision `REV` is gone or has changed"}
}

// compareHistory returns what adds the history check to a report. Without a base, that adds nothing.
func compareHistory(c *cli.Context, loaded *corpus.Corpus) (func(*report.Report), error) {
	if !c.IsSet("base") {
		return func(*report.Report) {}, nil
	}
	compared, err := history.Compare(c.Context, loaded, corpusPaths(c), c.String("base"), waivers(c)...)
	if s := settingsOf(c); err != nil && s.supplied["base"] {
		return nil, s.project.At(fmt.Errorf("base: %w", err), "base")
	} else if err != nil {
		return nil, fmt.Errorf("--base: %w", err)
	}
	return func(r *report.Report) { compared.AddTo(r, c.Bool("strict")) }, nil
}

func waivers(c *cli.Context) (all []history.Waiver) {
	file := settingsOf(c).project
	for i, w := range file.Waivers {
		all = append(all, history.Waiver{ID: w.ID, Reason: w.Reason, File: file.Path, Line: file.Line("waiver", i)})
	}
	return all
}
