package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// choiceFlags name implementations.
func choiceFlags() []cli.Flag {
	oracle := &cli.StringSliceFlag{Name: "oracle", Usage: "ask the oracle `NAME[@VERSION]`; 'globoracle oracles' lists them"}
	return append([]cli.Flag{oracle}, subjectFlags()...)
}

func subjectFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringSliceFlag{Name: "subject", Usage: "hold `NAME[@VERSION]` to the contract, or all; 'globoracle oracles' lists them"},
		&cli.StringSliceFlag{Name: "subject-cmd", Usage: "hold the adapter that `CMD` starts to the contract"},
	}, listerFlags()...)
}

// choices returns what choiceFlags name, and if that is no subject, the project's subjects.
func choices(c *cli.Context) ([]lineup.Choice, error) {
	chosen, err := namedOnly(c)
	if err != nil || slices.ContainsFunc(chosen, isSubject) {
		return chosen, err
	}
	return append(chosen, settingsOf(c).subjects...), nil
}

// namedOnly returns what choiceFlags name: oracles, then subjects, commands and listers.
func namedOnly(c *cli.Context) ([]lineup.Choice, error) {
	var all []lineup.Choice
	for _, flag := range []struct {
		name  string
		parse chooser
		every []lineup.Choice
	}{
		{"oracle", lineup.Oracle, lineup.Oracles(roster(c))},
		{"subject", settingsOf(c).subjectNamed, lineup.Subjects(roster(c))},
		{"subject-cmd", lineup.Command, nil},
	} {
		chosen, err := parseChoices(c, c.StringSlice(flag.name), flag.parse, flag.every)
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", flag.name, err)
		}
		all = append(all, chosen...)
	}
	listers, err := listerChoices(c)
	return append(all, listers...), err
}

type chooser func(registry.Registry, string) (lineup.Choice, error)

// parseChoices reads each word once. The word "all" stands for every, if there are any.
func parseChoices(c *cli.Context, words []string, parse chooser, every []lineup.Choice) ([]lineup.Choice, error) {
	if at := slices.Index(words, "all"); at >= 0 && every != nil {
		names := make([]string, len(every))
		for i, choice := range every {
			names[i] = choice.Ref.String()
		}
		return parseChoices(c, slices.Concat(words[:at], names, words[at+1:]), parse, every)
	}
	var chosen []lineup.Choice
	for i, word := range words {
		release, err := exact(c, word)
		if err != nil {
			return nil, err
		}
		choice, err := parse(roster(c), release)
		if err != nil {
			return nil, err
		}
		if choice.Named = true; !slices.Contains(words[:i], word) {
			chosen = append(chosen, choice)
		}
	}
	return chosen, nil
}
