package cli

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/report/compare"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "show what newly fails, what is fixed and what changed between two JSON reports",
		ArgsUsage: "OLD.json NEW.json",
		Description: "It exits 1 on a regression: a case or a check that newly fails, or that is no longer judged.\n\n" +
			examples("diff main.json branch.json", "diff main.json - --format markdown"),
		Flags: append([]cli.Flag{
			&cli.BoolFlag{Name: "allow-removed", Usage: "accept that cases were taken out of the corpus"},
			allowGapsFlag(),
		}, outputFlags()...),
		Action: diff,
	}
}

func diff(c *cli.Context) error {
	if c.NArg() != 2 {
		return errors.New("diff needs two JSON reports: globoracle diff OLD.json NEW.json")
	}
	reports, err := readReports(c)
	if err != nil {
		return err
	}
	r, err := compare.Reports(reports[0], reports[1], compare.Options{AllowRemoved: c.Bool("allow-removed")})
	if err != nil {
		return err
	}
	return emit(c, r)
}
