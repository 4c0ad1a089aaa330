package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/report"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:        "validate",
		Usage:       "check a corpus's format and provenance, without any oracle",
		ArgsUsage:   "[PATH...]",
		Description: examples("validate my/corpus --strict"),
		Flags:       append([]cli.Flag{&cli.BoolFlag{Name: "strict", Usage: "let warnings fail"}}, outputFlags()...),
		Action:      validate,
	}
}

func validate(c *cli.Context) error {
	loaded, err := loadCorpus(c)
	if err != nil {
		return err
	}
	return emit(c, report.New("validate", loaded, c.Bool("strict")))
}
