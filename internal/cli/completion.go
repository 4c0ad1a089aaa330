package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/cli/completion"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/report/render"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a script that completes commands, flags and names in a shell",
		ArgsUsage:   strings.Join(completion.Shells(), "|"),
		Description: examples("completion bash >> ~/.bashrc", "completion zsh >> ~/.zshrc", "completion fish > ~/.config/fish/completions/globoracle.fish"),
		Action:      printCompletion,
	}
}

func printCompletion(c *cli.Context) error {
	if c.NArg() != 1 {
		return errors.New("completion needs one shell: " + strings.Join(completion.Shells(), ", "))
	}
	script, err := completion.Script(c.Args().First())
	if err == nil {
		_, err = c.App.Writer.Write(script)
	}
	return err
}

// completeCommand is what the scripts call, with the words up to the cursor.
func completeCommand() *cli.Command {
	return &cli.Command{
		Name:   "complete",
		Hidden: true,
		Action: func(c *cli.Context) error {
			for _, candidate := range completion.Complete(c.App, completionValues(roster(c)), c.Args().Slice()) {
				fmt.Fprintln(c.App.Writer, strings.TrimSuffix(candidate.Word+"\t"+candidate.About, "\t"))
			}
			return nil
		},
	}
}

func completionValues(known registry.Registry) completion.Values {
	oracles, subjects := spellAll(known.Oracles()), spellAll(known.Subjects())
	all := slices.Concat(oracles, subjects)
	return completion.Values{
		"--format": render.Names(), "--kind": spellAll(corpus.Kinds()),
		"--oracle": oracles, "--subject": append(slices.Clone(all), "all"), "--against": all,
		"setup": all, "completion": completion.Shells(),
	}
}

func spellAll[T any](values []T) []string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = fmt.Sprint(value)
	}
	return words
}
