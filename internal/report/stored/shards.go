package stored

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// oneRun returns the parts in the order of their shards, if they are all of one run.
func oneRun(parts []Report) ([]Report, error) {
	for _, part := range parts {
		if part.Selection.Shard.Count == 0 {
			return nil, fmt.Errorf("%s is no shard, so it cannot be merged; only runs with --shard I/N can\nto compare two runs: globoracle diff OLD.json NEW.json", part.Name)
		}
	}
	parts = slices.SortedStableFunc(slices.Values(parts), func(a, b Report) int {
		return cmp.Compare(a.Selection.Shard.Index, b.Selection.Shard.Index)
	})
	first := traits(parts[0].Report)
	for i, part := range parts[1:] {
		for t, trait := range traits(part.Report) {
			if trait != first[t] {
				return nil, fmt.Errorf("these are not shards of one run, as they differ in the %s\n%s: %s\n%s: %s",
					trait.name, parts[0].Name, first[t].value, part.Name, trait.value)
			}
		}
		if before := parts[i]; before.Selection.Shard == part.Selection.Shard {
			return nil, fmt.Errorf("shard %s is there twice: %s and %s", part.Selection.Shard, before.Name, part.Name)
		}
	}
	return parts, missing(parts)
}

// trait is something that all shards of a run have in common.
type trait struct{ name, value string }

func traits(r *report.Report) []trait {
	var names, versions, checks []string
	for _, m := range r.Implementations {
		names = append(names, fmt.Sprintf("%q (%s)", m.Name, m.Role))
		versions = append(versions, m.Name+" "+cmp.Or(m.Version, "(not found)"))
	}
	for _, check := range r.Checks {
		name := fmt.Sprintf("%q", check.Name)
		if slices.Contains(corpus.Checks(), check.Name) {
			name = strings.TrimSpace(fmt.Sprintf("%s %s %s", name, check.Status, check.Detail))
		}
		checks = append(checks, name)
	}
	return []trait{
		{"command", r.Command},
		{"corpus", fmt.Sprintf("%s, sha256 %s", text.Count(r.Corpus.Cases, "case"), r.Corpus.SHA256)},
		{"number of shards", text.Count(r.Selection.Shard.Count, "shard")},
		{"selection", report.Selection{Kinds: r.Selection.Kinds, IDs: r.Selection.IDs}.String()},
		{"host", r.Host.String()},
		{"implementations", text.Join(names)},
		{"versions", text.Join(versions)},
		{"checks", text.Join(checks)},
	}
}

func missing(parts []Report) error {
	const mostNamed = 10
	count := parts[0].Selection.Shard.Count
	if len(parts) == count {
		return nil
	}
	var names []string
	for index, rest := 1, parts; index <= count && len(names) < mostNamed; index++ {
		if len(rest) > 0 && rest[0].Selection.Shard.Index == index {
			rest = rest[1:]
		} else {
			names = append(names, report.Shard{Index: index, Count: count}.String())
		}
	}
	if more := count - len(parts) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("only %d of %s, which is not the whole run; missing: %s", len(parts), text.Count(count, "shard"), text.Join(names))
}

// verifyCoverage holds the shards' labels against their results: every case
// once, in the corpus's order, with a result from each implementation.
func verifyCoverage(whole *report.Report, parts []Report) error {
	perCase := len(whole.Implementations)
	if perCase == 0 {
		return errors.New("the shards name no implementation")
	}
	rank, taken := fileRanks(whole), 0
	var last report.Result
	for r := range whole.Results {
		column := taken % perCase
		order := cmp.Or(rank[r.File]-rank[last.File], r.Line-last.Line)
		if r.Implementation != whole.Implementations[column].Name || order < 0 || (order > 0) != (column == 0) {
			part := parts[taken/perCase%len(parts)]
			return fmt.Errorf("%s does not hold the cases of shard %s: the result of %s for %s:%d is out of place",
				part.Name, part.Selection.Shard, r.Implementation, r.File, r.Line)
		}
		last, taken = r, taken+1
	}
	held := 0
	for _, part := range parts {
		for range part.EachResult() {
			held++
		}
	}
	everything := len(whole.Selection.Kinds)+len(whole.Selection.IDs) == 0
	if taken != held || taken%perCase != 0 || taken/perCase < len(parts) || everything && taken != whole.Corpus.Cases*perCase {
		part := parts[taken/perCase%len(parts)]
		return fmt.Errorf("%s lacks results of shard %s", part.Name, part.Selection.Shard)
	}
	return nil
}

// fileRanks numbers the corpus's files from 1.
func fileRanks(r *report.Report) map[string]int {
	rank := map[string]int{}
	for i, file := range r.Corpus.Files {
		rank[file.Name] = i + 1
	}
	return rank
}
