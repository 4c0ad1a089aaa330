package report

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

// Selection is the part of a corpus that a run covers. The zero value is all of it.
type Selection struct {
	Kinds []corpus.Kind `json:"kinds,omitzero"`
	IDs   []string      `json:"ids,omitzero"` // globs
	Shard Shard         `json:"shard,omitzero"`
}

// Shard is every Count-th selected case, beginning with the Index-th.
type Shard struct {
	Index int `json:"index"` // from 1
	Count int `json:"count"`
}

// ParseShard reads "I/N".
func ParseShard(s string) (Shard, error) {
	first, second, _ := strings.Cut(s, "/")
	index, indexErr := strconv.Atoi(first)
	count, countErr := strconv.Atoi(second)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return Shard{}, fmt.Errorf("a shard is I/N with I from 1 to N, such as 2/4, not %q", s)
	}
	return Shard{index, count}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// String spells the selection as its flags, in one order whatever theirs was.
func (s Selection) String() string {
	var args []string
	for _, kind := range slices.Compact(slices.Sorted(slices.Values(s.Kinds))) {
		args = append(args, "--kind", string(kind))
	}
	for _, glob := range slices.Compact(slices.Sorted(slices.Values(s.IDs))) {
		args = append(args, "--id", glob)
	}
	if s.Shard.Count > 0 {
		args = append(args, "--shard", s.Shard.String())
	}
	if len(args) == 0 {
		return "every case"
	}
	return text.Command(args...)
}

// Apply returns the selected cases. It is an error if there is none, or if an
// id glob selects nothing, so that a typo never looks like a pass.
func (s Selection) Apply(cases []*corpus.Case) ([]*corpus.Case, error) {
	for _, glob := range s.IDs {
		if _, err := path.Match(glob, ""); err != nil {
			return nil, fmt.Errorf("--id %q: %w", glob, err)
		}
		if !slices.ContainsFunc(cases, func(c *corpus.Case) bool { return matches(glob, c) }) {
			return nil, fmt.Errorf("no case has an id like %q%s", glob, suggestID(glob, cases))
		}
	}
	var selected []*corpus.Case
	seen := 0
	for _, c := range cases {
		if !s.admits(c) {
			continue
		}
		if s.Shard.Count == 0 || seen%s.Shard.Count == s.Shard.Index-1 {
			selected = append(selected, c)
		}
		seen++
	}
	switch {
	case seen == 0:
		return nil, errors.New("no case is selected; check --kind and --id")
	case len(selected) == 0:
		return nil, fmt.Errorf("shard %s is empty, as the selection has only %s", s.Shard, text.Count(seen, "case"))
	}
	return selected, nil
}

func (s Selection) admits(c *corpus.Case) bool {
	return (len(s.Kinds) == 0 || slices.Contains(s.Kinds, c.Kind)) &&
		(len(s.IDs) == 0 || slices.ContainsFunc(s.IDs, func(glob string) bool { return matches(glob, c) }))
}

func matches(glob string, c *corpus.Case) bool {
	ok, _ := path.Match(glob, c.ID) // Apply has checked the glob
	return ok
}

func suggestID(word string, cases []*corpus.Case) string {
	ids := make([]string, len(cases))
	for i, c := range cases {
		ids[i] = c.ID
	}
	return text.Suggest(word, ids)
}
