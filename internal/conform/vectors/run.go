package vectors

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// checkLayout carries the warnings about files that were not run.
const checkLayout corpus.Check = "layout"

// Options say what to run, and how.
type Options struct {
	Verifier       Verifier
	Registry       *Registry // may be nil, unless Capabilities is set
	Implementation string    // the verifier's name in the registry
	Capabilities   bool
	Jobs           int // zero means one per processor
	Timeout        time.Duration
	Progress       func() // called after each vector, from any goroutine
}

// name is what the report calls the verifier, and whose table it is held to.
func (o Options) name() string {
	if o.Implementation != "" {
		return o.Implementation
	}
	names := o.Verifier.names()
	if o.Registry != nil {
		known := o.Registry.implementations()
		for _, name := range slices.Backward(names) { // a script says more than its interpreter
			if slices.Contains(known, name) {
				return name
			}
		}
		if o.Capabilities && len(known) == 1 {
			return known[0]
		}
	}
	return names[0]
}

// gaps go by the given name alone: a guess could excuse one verifier with another's gaps.
func (o Options) gaps() map[string]string {
	if o.Registry == nil || o.Implementation == "" {
		return nil
	}
	return o.Registry.conditional[o.Implementation]
}

// Run puts every vector to the verifier. The results are in the vectors' order.
func (s *Suite) Run(ctx context.Context, o Options) (*report.Report, error) {
	if o.Capabilities && o.Registry == nil {
		return nil, errors.New("--capabilities needs a registry: there is no " + registryName + " in the folder or the two above it; give --registry FILE")
	}
	scores, printed := make([]score, len(s.vectors)), newTally()
	parallel.Each(o.Jobs, s.vectors, func(i int, v *vector) {
		scores[i] = s.try(ctx, o, v, printed)
		if o.Progress != nil {
			o.Progress()
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r := s.report(o, scores)
	if o.Capabilities {
		o.Registry.addCapabilities(r, o.name(), printed.counts)
	}
	return r, nil
}

func (s *Suite) try(ctx context.Context, o Options, v *vector, printed *tally) score {
	if v.invalid != nil {
		return score{oracles.Error, fmt.Sprintf("invalid vector: %v", v.invalid)}
	}
	if why := o.Verifier.cannotTake(v.expect); why != "" {
		return score{oracles.NotJudged, why}
	}
	r, err := ask(ctx, o.Verifier.arguments(s.absolute, v), o.Timeout)
	if err != nil {
		return score{oracles.Error, fmt.Sprintf("the verifier failed: %v", err)}
	}
	printed.add(r.verdict)
	return judge(s.absolute, v, r, o.gaps())
}

func (s *Suite) report(o Options, scores []score) *report.Report {
	r, name := report.Blank("vectors"), o.name()
	results := make([]report.Result, len(scores))
	for i, v := range s.vectors {
		results[i] = report.Result{
			File: v.name, ID: v.stem, Vector: v.name, Implementation: name,
			Outcome: scores[i].outcome, Detail: s.explain(o, v, scores[i]),
		}
	}
	r.Corpus, r.Host = s.identity(), report.ThisHost()
	r.Implementations = []report.Implementation{{Name: name, Role: oracles.RoleSubject, Gaps: o.gaps()}}
	r.SetResults(results)
	r.AddCheck(checkLayout, s.strays...)
	return r
}

// explain adds the rule and the next step to a finding.
func (s *Suite) explain(o Options, v *vector, scored score) string {
	// The report is the same wherever the folder lies.
	lines := []string{strings.ReplaceAll(scored.detail, s.absolute+string(filepath.Separator), "")}
	if report.ClassOf(scored.outcome) == report.Finding && v.invalid == nil {
		if o.Registry != nil && v.expect.Check != nil {
			lines = append(lines, o.Registry.doubts(*v.expect.Check)...)
		}
		lines = append(lines, "rule: "+v.expect.Rule)
		if v.expect.Mutation != "" {
			lines = append(lines, "mutation: "+v.expect.Mutation)
		}
		lines = append(lines, "to reproduce: "+text.Command(o.Verifier.arguments(s.dir, v)...))
	}
	return strings.Join(lines, "\n")
}

// identity lists the files that the run rests on. A document counts as one case.
func (s *Suite) identity() report.Corpus {
	files := maps.Clone(s.files)
	for _, v := range s.vectors {
		files[v.name] = corpus.File{Name: v.name, Path: s.path(v.name), SHA256: files[v.name].SHA256, Cases: 1}
	}
	var c corpus.Corpus
	for _, name := range slices.Sorted(maps.Keys(files)) {
		c.Files = append(c.Files, files[name])
	}
	return report.Corpus{SHA256: c.SHA256(), Cases: len(s.vectors), Files: c.Files}
}
