// Package completion completes command lines. Each shell's script only passes
// the words on, so what is offered always fits the installed program.
package completion

import (
	"embed"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/text"
)

//go:embed scripts
var scripts embed.FS

// Shells returns the shells that have a script.
func Shells() []string { return []string{"bash", "zsh", "fish"} }

// Script returns what a shell must load.
func Script(shell string) ([]byte, error) {
	if !slices.Contains(Shells(), shell) {
		return nil, text.Unknown("shell", shell, Shells())
	}
	return scripts.ReadFile("scripts/globoracle." + shell)
}

// Candidate is a word that may stand at the cursor.
type Candidate struct{ Word, About string }

// Values are the words that may follow a flag ("--format") or a command ("setup").
type Values map[string][]string

// Complete returns what the last of the words may become. With no candidate, a
// shell offers files.
func Complete(app *cli.App, values Values, words []string) []Candidate {
	if len(words) == 0 {
		words = []string{""}
	}
	// Bash makes three words of --flag=value.
	before, current := slices.DeleteFunc(slices.Clone(words[:len(words)-1]), func(word string) bool { return word == "=" }), words[len(words)-1]
	if current == "=" {
		current = ""
	}
	command := &cli.Command{Subcommands: app.Commands, Flags: app.Flags}
	if len(before) > 0 && before[0] == "help" {
		before = before[1:]
	}
	for len(before) > 0 && command.Command(before[0]) != nil {
		command, before = command.Command(before[0]), before[1:]
	}
	return slices.DeleteFunc(offer(command, values, before, current), func(c Candidate) bool { return !strings.HasPrefix(c.Word, current) })
}

func offer(command *cli.Command, values Values, before []string, current string) []Candidate {
	if slices.Contains(before, "--") {
		return nil
	}
	if len(before) > 0 {
		if name, ok := valueFlag(command, before[len(before)-1]); ok {
			return bare("", values[name])
		}
	}
	if word, _, glued := strings.Cut(current, "="); glued {
		name, _ := valueFlag(command, word)
		return bare(word+"=", values[name])
	}
	if strings.HasPrefix(current, "-") {
		return flags(command)
	}
	candidates := bare("", values[command.Name])
	for _, sub := range command.VisibleCommands() {
		if len(before) == 0 {
			candidates = append(candidates, Candidate{sub.Name, sub.Usage})
		}
	}
	return candidates
}

// valueFlag returns the long name of the flag that word is, if it takes a value.
func valueFlag(command *cli.Command, word string) (string, bool) {
	for _, flag := range command.Flags {
		described, ok := flag.(cli.DocGenerationFlag)
		if ok && described.TakesValue() && strings.HasPrefix(word, "-") && slices.Contains(flag.Names(), strings.TrimLeft(word, "-")) {
			return "--" + flag.Names()[0], true
		}
	}
	return "", false
}

func flags(command *cli.Command) []Candidate {
	candidates := []Candidate{{"--help", "show help"}}
	for _, flag := range command.VisibleFlags() {
		if described, ok := flag.(cli.DocGenerationFlag); ok && flag != cli.HelpFlag {
			candidates = append(candidates, Candidate{"--" + flag.Names()[0], strings.ReplaceAll(described.GetUsage(), "`", "")})
		}
	}
	return candidates
}

func bare(prefix string, words []string) []Candidate {
	candidates := make([]Candidate, len(words))
	for i, word := range words {
		candidates[i].Word = prefix + word
	}
	return candidates
}
