package ask

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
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
