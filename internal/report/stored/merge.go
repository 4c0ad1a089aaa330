package stored

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
)

// Merge returns the report that the run would have written unsharded. A single
// report that is no shard is returned as it is.
func Merge(parts []Report) (*report.Report, error) {
	if len(parts) == 1 && parts[0].Selection.Shard.Count == 0 {
		return parts[0].Report, nil
	}
	parts, err := oneRun(parts)
	if err != nil {
		return nil, err
	}
	whole := *parts[0].Report
	whole.Selection.Shard = report.Shard{}
	whole.Results = interleave(parts)
	if err := verifyCoverage(&whole, parts); err != nil {
		return nil, err
	}
	whole.Totals, whole.Unanswered = report.Tally(whole.Results), report.CountUnanswered(whole.Results)
	whole.Implementations, whole.Sections, whole.Details = nil, nil, nil
	for i := range parts[0].Implementations {
		whole.Implementations = append(whole.Implementations, mergeImplementation(parts, i))
	}
	for _, part := range parts {
		whole.AllowGaps = whole.AllowGaps && part.AllowGaps
		if err := takeExtras(&whole, part); err != nil {
			return nil, err
		}
	}
	mergeChecks(&whole, parts)
	return &whole, nil
}

// interleave undoes the deal: a case from each shard in turn, with all its results.
func interleave(parts []Report) iter.Seq[report.Result] {
	perCase := max(1, len(parts[0].Implementations))
	return func(yield func(report.Result) bool) {
		var sources []func() (report.Result, bool)
		for _, part := range parts {
			next, stop := iter.Pull(part.EachResult())
			defer stop()
			sources = append(sources, next)
		}
		for taken := 0; ; taken++ {
			if result, ok := sources[taken/perCase%len(parts)](); !ok || !yield(result) {
				return
			}
		}
	}
}

func mergeImplementation(parts []Report, i int) report.Implementation {
	m := parts[0].Implementations[i]
	m.Skipped, m.SkippedByFile, m.Capabilities = map[string]int{}, map[string]map[string]int{}, map[corpus.Kind]*report.Capability{}
	for _, part := range parts {
		other := part.Implementations[i]
		m.Problem, m.Named = cmp.Or(m.Problem, other.Problem), m.Named || other.Named
		if other.SHA256 != m.SHA256 {
			m.SHA256 = "" // no one program gave all the answers
		}
		m.Skipped = sum(m.Skipped, other.Skipped)
		for file, counts := range other.SkippedByFile {
			m.SkippedByFile[file] = sum(m.SkippedByFile[file], counts)
		}
		for kind, capability := range other.Capabilities {
			m.Capabilities[kind] = sumCapabilities(m.Capabilities[kind], capability)
		}
	}
	return m
}

func sum(into, more map[string]int) map[string]int {
	if into == nil {
		into = map[string]int{}
	}
	for key, n := range more {
		into[key] += n
	}
	return into
}

func sumCapabilities(into, more *report.Capability) *report.Capability {
	if into == nil {
		into = new(report.Capability)
	}
	if more != nil {
		into.Cases += more.Cases
		into.Asked += more.Asked
		into.Answered += more.Answered
		into.Unsupported += more.Unsupported
		into.Features = sum(into.Features, more.Features)
	}
	return into
}

// takeExtras keeps each of the command's own sections and details once.
func takeExtras(whole *report.Report, part Report) error {
	for _, section := range part.Sections {
		if !slices.ContainsFunc(whole.Sections, func(s report.Section) bool { return reflect.DeepEqual(s, section) }) {
			whole.Sections = append(whole.Sections, section)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(part.Details)) {
		if earlier, ok := whole.Details[key]; ok && !reflect.DeepEqual(earlier, part.Details[key]) {
			return fmt.Errorf("%s differs from an earlier shard in the details %q, which cannot be merged", part.Name, key)
		}
		whole.Attach(key, part.Details[key])
	}
	return nil
}
