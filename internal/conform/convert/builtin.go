package convert

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/conform/pattern"
)

// BuiltIn does the conversions that need no other program.
func BuiltIn(_ context.Context, pair Pair, input string) (string, error) {
	var convert func(string) (string, error)
	switch pair {
	case Pair{Record, Record}:
		convert = canonicalRecord
	case Pair{Pattern, PatternTree}:
		convert = treeOfPattern
	case Pair{PatternTree, Pattern}:
		convert = patternOfTree
	case Pair{Pattern, Pattern}:
		convert = canonicalPattern
	default:
		return "", GapError(fmt.Sprintf("no conversion %s is built in; name a converter with --cmd", pair))
	}
	line, err := convert(strings.TrimSuffix(input, "\n"))
	if err != nil {
		return "", err
	}
	return line + "\n", nil
}

func canonicalRecord(line string) (string, error) {
	c, err := parseRecord([]byte(line))
	if err != nil {
		return "", err
	}
	return string(c.AppendJSON(nil)), nil
}

func parseRecord(line []byte) (*corpus.Case, error) {
	c, problems := corpus.ParseRecord(line)
	for _, problem := range problems {
		if problem.Severity == corpus.Error {
			return nil, errors.New(problem.Message)
		}
	}
	return c, nil
}

func treeOfPattern(glob string) (string, error) {
	tree, err := pattern.Parse(glob)
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(tree)
	return string(data), err
}

func patternOfTree(document string) (string, error) {
	var tree pattern.Tree
	if err := jsonfile.Decode(string(PatternTree), []byte(document), &tree); err != nil {
		return "", err
	}
	return pattern.Spell(tree)
}

func canonicalPattern(glob string) (string, error) {
	tree, err := treeOfPattern(glob)
	if err != nil {
		return "", err
	}
	return patternOfTree(tree)
}
