package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"
)

// protectInputs is every command's Before: the report must not replace a file
// that an operand or another flag names.
func protectInputs(c *cli.Context) error {
	inputs := c.Args().Slice()
	for _, flag := range c.Command.Flags {
		if file, ok := flag.(*cli.StringFlag); ok && file.TakesFile && file.Name != "output" {
			inputs = append(inputs, c.String(file.Name))
		}
	}
	return protect(c, inputs...)
}

func protect(c *cli.Context, inputs ...string) error {
	output := c.String("output")
	for _, input := range inputs {
		if input != "" && input != "-" && output != "" && isOneFile(input, output) {
			return fmt.Errorf("--output would overwrite %s, which this command uses", input)
		}
	}
	return nil
}

// isOneFile reports whether two paths lead to one file, which need not exist yet.
func isOneFile(a, b string) bool {
	same := func(a, b string) bool {
		first, _ := os.Stat(a) // SameFile is false for one that is missing
		second, _ := os.Stat(b)
		return os.SameFile(first, second) && (first.Mode().IsRegular() || first.IsDir())
	}
	return same(a, b) || filepath.Base(a) == filepath.Base(b) && same(filepath.Dir(a), filepath.Dir(b))
}
