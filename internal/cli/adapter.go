package cli

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/lineup"
)

// adapterCommand is how this program starts itself as a built-in adapter.
func adapterCommand() *cli.Command {
	return &cli.Command{
		Name:      lineup.ServeCommand,
		Hidden:    true,
		ArgsUsage: "NAME[@VERSION] [LIBRARY]",
		Action: func(c *cli.Context) error {
			ref, err := roster(c).Parse(c.Args().First())
			if err != nil {
				return err
			}
			if ref.Serve == nil {
				return fmt.Errorf("%s has an adapter program of its own", ref.Name)
			}
			_, err = interruptible(c.Context, func() (any, error) {
				return nil, ref.Serve(c.App.Reader, c.App.Writer, ref.Version, c.Args().Get(1))
			})
			return err
		},
	}
}
