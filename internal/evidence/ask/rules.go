package ask

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// Ignore is an ignore question as a command line gives it.
type Ignore struct {
	Path     string
	Rules    []string
	Nested   []string // each DIR=RULE
	Excludes []string

	Dir, Symlink, IgnoreCase bool
}

// Question spells the path as a corpus does: without a leading ./, and as a
// directory in place of a trailing slash.
func (in Ignore) Question() (corpus.Question, error) {
	path, slash := strings.CutSuffix(strings.TrimPrefix(in.Path, "./"), "/")
	q := corpus.Question{
		Kind: corpus.Ignore, Path: path, IgnoreRules: in.Rules, ExcludeRules: in.Excludes,
		CandidateIsDir: in.Dir || slash, CandidateIsSymlink: in.Symlink, IgnoreCase: in.IgnoreCase,
	}
	all := slices.Concat(in.Rules, in.Nested, in.Excludes)
	if len(all) == 0 {
		return q, errors.New("there is no rule; give --rule, --rules-file, --nested or --exclude")
	}
	if i := slices.IndexFunc(all, func(rule string) bool { return !utf8.ValidString(rule) }); i >= 0 {
		return q, fmt.Errorf("the rule %q is not UTF-8 text, which is all that a corpus can hold", all[i])
	}
	for _, word := range in.Nested {
		directory, rule, ok := strings.Cut(word, "=")
		if !ok {
			return q, fmt.Errorf("--nested is DIR=RULE, such as 'src=*.o', not %q", word)
		}
		q.NestedRules = addNested(q.NestedRules, strings.TrimSuffix(strings.TrimPrefix(directory, "./"), "/"), rule)
	}
	return q, nil
}

func addNested(all []corpus.NestedRules, directory, rule string) []corpus.NestedRules {
	i := slices.IndexFunc(all, func(n corpus.NestedRules) bool { return n.Directory == directory })
	if i < 0 {
		return append(all, corpus.NestedRules{Directory: directory, Rules: []string{rule}})
	}
	all[i].Rules = append(all[i].Rules, rule)
	return all
}

// ReadRules returns a .gitignore's lines. A byte order mark and carriage
// returns stay, as they are part of the question.
func ReadRules(r io.Reader) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(r, jsonfile.MaxLine+1))
	if err != nil {
		return nil, err
	}
	if len(data) > jsonfile.MaxLine {
		return nil, errors.New("it is larger than the limit of 8 MiB for a record")
	}
	rules := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	if i := slices.IndexFunc(rules, func(rule string) bool { return !utf8.ValidString(rule) }); i >= 0 {
		return nil, fmt.Errorf("line %d is not UTF-8 text, which is all that a corpus can hold", i+1)
	}
	return rules, nil
}
