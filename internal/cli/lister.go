package cli

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/adapters/lister"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/oracles"
)

func listerFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "lister", Usage: "hold the files that `CMD` prints to the contract"},
		&cli.StringFlag{Name: "lister-suffix", Usage: "compare only the lister's names that end in `SUFFIX`"},
		&cli.StringSliceFlag{Name: "gap", Usage: "do not ask the lister about `FEATURE`, a record's field such as tracked"},
	}
}

// listerChoices returns what listerFlags name.
func listerChoices(c *cli.Context) (chosen []lineup.Choice, err error) {
	lines := c.StringSlice("lister")
	if len(lines) == 0 && (c.IsSet("lister-suffix") || c.IsSet("gap")) {
		return nil, errors.New("--lister-suffix and --gap describe a lister; name one with --lister 'CMD'")
	}
	for _, line := range lines {
		choice, err := listerChoice(lister.Command{Line: line, Suffix: c.String("lister-suffix"), Gaps: c.StringSlice("gap")})
		if err != nil {
			return nil, fmt.Errorf("--lister: %w", err)
		}
		chosen = append(chosen, choice)
	}
	return chosen, nil
}

// listerChoice chooses a lister as a subject.
func listerChoice(command lister.Command) (lineup.Choice, error) {
	spec, err := command.Spec()
	return lineup.Choice{Role: oracles.RoleSubject, Ref: registry.Ref{Spec: spec}, Named: true}, err
}
