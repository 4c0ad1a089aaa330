package convert

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/oracles"
)

type ignoreScenario struct {
	Rules        []string             `json:"rules"`
	NestedRules  []corpus.NestedRules `json:"nested_rules"`
	ExcludeRules []string             `json:"exclude_rules"`
	IgnoreCase   bool                 `json:"ignorecase"`
	Paths        []string             `json:"paths"`
}

type globScenario struct {
	Pattern *string  `json:"pattern"`
	Flags   []string `json:"flags"`
	Paths   []string `json:"paths"`
}

// Questions reads a scenario as one question for each of its paths. They have
// passed a corpus record's checks, so a sandbox can hold them.
func Questions(format Format, scenario string) ([]*corpus.Question, error) {
	read, source := globQuestions, corpus.SourceHandwritten
	if format == IgnoreScenario {
		read, source = ignoreQuestions, corpus.SourceGit
	}
	questions, err := read([]byte(scenario))
	if err != nil {
		return nil, err
	}
	if len(questions) == 0 {
		return nil, errors.New(`the scenario has no "paths"`)
	}
	for i, q := range questions {
		record := corpus.Case{Question: *q, ID: "scenario", Source: source, Expected: corpus.Verdict(false)}
		if _, err := parseRecord(record.AppendJSON(nil)); err != nil {
			return nil, fmt.Errorf("path %d of the scenario: %w", i+1, err)
		}
	}
	return questions, nil
}

func ignoreQuestions(data []byte) (questions []*corpus.Question, err error) {
	var s ignoreScenario
	if err := jsonfile.Decode(string(IgnoreScenario), data, &s); err != nil {
		return nil, err
	}
	if s.Rules == nil {
		return nil, errors.New(`the scenario has no "rules"; write [] for an empty .gitignore`)
	}
	for _, path := range s.Paths {
		q := corpus.Question{Kind: corpus.Ignore, IgnoreRules: s.Rules, NestedRules: s.NestedRules, ExcludeRules: s.ExcludeRules, IgnoreCase: s.IgnoreCase}
		q.Path, q.CandidateIsDir = strings.CutSuffix(path, "/")
		questions = append(questions, &q)
	}
	return questions, nil
}

func globQuestions(data []byte) (questions []*corpus.Question, err error) {
	var s globScenario
	if err := jsonfile.Decode(string(GlobScenario), data, &s); err != nil {
		return nil, err
	}
	if s.Pattern == nil {
		return nil, errors.New(`the scenario has no "pattern"`)
	}
	var flags corpus.Flags
	for _, name := range s.Flags {
		flag, err := corpus.ParseFlag(name)
		if err != nil {
			return nil, err
		}
		flags |= flag
	}
	for _, path := range s.Paths {
		questions = append(questions, &corpus.Question{Kind: corpus.Matcher, Pattern: *s.Pattern, Path: path, Flags: flags})
	}
	return questions, nil
}

// ParseVerdicts reads the output for a scenario of n paths.
func ParseVerdicts(output string, n int) ([]bool, error) {
	var verdicts []bool
	for line := range strings.Lines(output) {
		if line != "true\n" && line != "false\n" {
			return nil, fmt.Errorf(`line %d is neither "true\n" nor "false\n"`, len(verdicts)+1)
		}
		verdicts = append(verdicts, line == "true\n")
	}
	if len(verdicts) != n {
		return nil, fmt.Errorf("it has %s for %s", text.Count(len(verdicts), "verdict"), text.Count(n, "path"))
	}
	return verdicts, nil
}

// Through converts scenarios to verdicts by asking one of an implementation's adapters.
func Through(m *oracles.Implementation, adapter oracles.Adapter) Func {
	if m.Fault != nil {
		return Unavailable(m.Fault)
	} else if m.Unavailable != nil {
		return Unavailable(GapError(m.Unavailable.Error()))
	}
	return func(ctx context.Context, pair Pair, scenario string) (string, error) {
		questions, err := Questions(pair.From, scenario)
		if err != nil {
			return "", err
		}
		for _, q := range questions {
			if gap := m.Gap(&corpus.Case{Question: *q}); gap != "" {
				return "", GapError(gap)
			}
		}
		return spellReplies(oracles.Ask(ctx, adapter, questions))
	}
}

func spellReplies(replies []oracles.Reply) (string, error) {
	var out strings.Builder
	var gap error // an error on a later path outweighs it
	for _, reply := range replies {
		if reply.Err != nil {
			return "", reply.Err
		} else if reply.Unsupported != "" {
			gap = GapError("unsupported: " + reply.Unsupported)
		}
		out.WriteString(reply.Answer.String() + "\n")
	}
	if gap != nil {
		return "", gap
	}
	return out.String(), nil
}
