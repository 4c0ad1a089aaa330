package cli

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/evidence/history"
	"github.com/globoracle/globoracle/internal/report"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:        "validate",
		Usage:       "check a corpus's format and provenance, without any oracle",
		ArgsUsage:   "[PATH...]",
		Description: examples("validate my/corpus --strict", "validate my/corpus --base origin/main"),
		Flags: append([]cli.Flag{
			&cli.BoolFlag{Name: "strict", Usage: "let warnings fail"},
			&cli.StringFlag{Name: "base", Usage: "fail if a case of the Git revision `REV` is gone or has changed"},
		}, outputFlags()...),
		Action: validate,
	}
}

func validate(c *cli.Context) error {
	loaded, err := loadCorpus(c)
	if err != nil {
		return err
	}
	r := report.New("validate", loaded, c.Bool("strict"))
	if c.IsSet("base") {
		compared, err := history.Compare(c.Context, loaded, c.Args().Slice(), c.String("base"))
		if err != nil {
			return fmt.Errorf("--base: %w", err)
		}
		compared.AddTo(r, c.Bool("strict"))
	}
	return emit(c, r)
}
