package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/conform"
	"github.com/globoracle/globoracle/internal/conform/cohort"
)

func pinCommand() *cli.Command {
	limits := cohort.DefaultLimits()
	return &cli.Command{
		Name:      "pin",
		Usage:     "write or refresh the hashes in a cohort's manifests",
		ArgsUsage: "DIR",
		Description: "DIR is a corpus folder, which has a MANIFEST.json, or a folder of them.\n" +
			"Nothing is written unless the cohort is admitted with the new hashes.\n\n" + examples("pin my/cohort"),
		Flags:  append(outputFlags(), limitFlags(&limits)...),
		Action: func(c *cli.Context) error { return runPin(c, limits) },
	}
}

func runPin(c *cli.Context, limits cohort.Limits) error {
	dir, err := cohortDir(c)
	if err != nil {
		return err
	}
	r, err := conform.Pin(dir, limits)
	if err != nil {
		return err
	}
	return emit(c, r)
}
