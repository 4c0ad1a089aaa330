package cli

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
)

func schemaCommand() *cli.Command {
	return &cli.Command{
		Name:        "schema",
		Usage:       "print a JSON Schema for one corpus record, for editors",
		ArgsUsage:   " ",
		Description: examples("schema > corpus.schema.json"),
		Action:      printSchema,
	}
}

func printSchema(c *cli.Context) error {
	if c.Args().Present() {
		return errors.New("schema takes no argument; to check a corpus, use: globoracle validate PATH")
	}
	if _, err := c.App.Writer.Write(corpus.Loader{Sources: roster(c).Sources()}.Schema()); err != nil {
		return fmt.Errorf("writing the schema: %w", err)
	}
	return nil
}
