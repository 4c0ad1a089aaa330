package cli

import "github.com/urfave/cli/v2"

// pruneKnownFlag goes with --update-known, and sets known.File's Prune.
func pruneKnownFlag() cli.Flag {
	return &cli.BoolFlag{Name: "prune-known", Usage: "let --update-known drop the entries of files that this run does not load"}
}
