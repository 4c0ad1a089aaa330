package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/child"
)

// writing says when and how the file of a flag is written.
type writing struct {
	with      []string // the switches that make it so; with none, always
	addsCases bool     // it may be a file of the corpus
}

// writingFlags holds for every command that has the flag.
func writingFlags() map[string]writing {
	return map[string]writing{
		roleReport:    {},
		"--out":       {addsCases: true},
		"--append":    {addsCases: true},
		"--known":     {with: []string{"update-known"}},
		"--inventory": {with: []string{"update", "write"}},
	}
}

// protectInputs is every command's Before. It declares the files that the
// operands and the flags name, which it tells by the words of their usage.
func protectInputs(c *cli.Context) error {
	inputs := operandUses(c)
	var outputs []string
	for _, flag := range c.Command.Flags {
		name := flag.Names()[0]
		if w, ok := writingFlags()["--"+name]; ok && (w.with == nil || slices.ContainsFunc(w.with, c.Bool)) {
			outputs = append(outputs, name)
			continue
		}
		for _, value := range flagValues(c, flag) {
			inputs = append(inputs, flagUses("--"+name, placeholder(flag), value)...)
		}
	}
	for _, in := range inputs {
		if err := ledgerOf(c).read(c, in); err != nil {
			return err
		}
	}
	for _, name := range outputs {
		if err := writes(c, "--"+name, c.String(name)); err != nil {
			return err
		}
	}
	return nil
}

func flagValues(c *cli.Context, flag cli.Flag) []string {
	switch flag := flag.(type) {
	case *cli.StringSliceFlag:
		return c.StringSlice(flag.Name)
	case *cli.StringFlag:
		return []string{c.String(flag.Name)}
	}
	return nil
}

// placeholder is the word that stands for a flag's value in its usage, such as FILE.
func placeholder(flag cli.Flag) string {
	if described, ok := flag.(cli.DocGenerationFlag); ok {
		if parts := strings.Split(described.GetUsage(), "`"); len(parts) > 2 {
			return parts[1]
		}
	}
	return ""
}

func flagUses(role, placeholder, value string) []use {
	switch _, checkout, _ := strings.Cut(value, "@"); {
	case placeholder == "FILE", placeholder == "PATH":
		return []use{{role, value, nil}}
	case placeholder == "DIR":
		return []use{{role, value, isDocument}}
	case placeholder == "CMD":
		return commandUses(role, value, strings.Clone)
	case strings.HasPrefix(placeholder, "NAME") && (strings.HasPrefix(checkout, ".") || filepath.IsAbs(checkout)):
		return []use{{role, checkout, isCrateFile}}
	}
	return nil
}

// commandUses returns the files that a command line names, also in --flag=FILE or in sh -c '...'.
// resolve says where a path leads from the folder that the command starts in.
func commandUses(role, line string, resolve func(string) string) (uses []use) {
	words, err := child.Split(line)
	if err != nil {
		return nil // running it says why
	}
	program, _ := exec.LookPath(words[0])
	parts := strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return strings.ContainsRune(` ='"<;|&`, r) })
	for _, word := range slices.Concat([]string{program}, words, parts) {
		if _, err := os.Stat(resolve(word)); err == nil {
			uses = append(uses, use{role: role, path: resolve(word)})
		}
	}
	return uses
}

// fileOperands matches the usage of operands that are files. Those of ask are not.
var fileOperands = regexp.MustCompile(`\.\.\.|\.json|FILE|DIR`)

func operandUses(c *cli.Context) (uses []use) {
	if !fileOperands.MatchString(c.Command.ArgsUsage) {
		return nil
	}
	role, takes := roleInput, isCaseOrRuleFile
	if strings.Contains(c.Command.ArgsUsage, "DIR") {
		role, takes = "a file of its folder", isDocument
	}
	for _, operand := range c.Args().Slice() {
		uses = append(uses, use{role, operand, takes})
		if c.Value("registry") == "" { // the command has the flag, and looks here without it
			uses = append(uses, use{role: "the registry", path: filepath.Join(operand, "..", "registry.json")})
		}
	}
	return uses
}

func isCaseOrRuleFile(path string) bool {
	return corpus.IsTopicFile(filepath.Base(path)) || strings.HasSuffix(path, corpus.IgnoreFile)
}

func isCrateFile(path string) bool {
	return slices.Contains([]string{".rs", ".toml", ".lock"}, filepath.Ext(path))
}

var (
	reportName   = regexp.MustCompile(`(?i)^[^.]+$|\.(txt|log|out|md|xml|html)$`)
	numberedName = regexp.MustCompile(`(?i)^(adr[-_ ]?)?\d`)
)

// isDocument takes any file of a folder for an input, unless it is named like a
// report, and not like a vector or a decision record.
func isDocument(path string) bool {
	name := filepath.Base(path)
	return !reportName.MatchString(name) || numberedName.MatchString(name)
}
