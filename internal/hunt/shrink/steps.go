package shrink

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// draft is a copy of a question that may be edited.
type draft struct{ corpus.Question }

func newDraft(q *corpus.Question) *draft {
	d := &draft{*q}
	d.Paths, d.IgnoreRules, d.ExcludeRules = slices.Clone(q.Paths), slices.Clone(q.IgnoreRules), slices.Clone(q.ExcludeRules)
	d.NestedRules = slices.Clone(q.NestedRules)
	for i, nested := range d.NestedRules {
		d.NestedRules[i].Rules = slices.Clone(nested.Rules)
	}
	return d
}

// lists returns the lists of rules, the weakest first, and then that of paths.
func (d *draft) lists() []*[]string {
	lists := []*[]string{&d.ExcludeRules, &d.IgnoreRules}
	for i := range d.NestedRules {
		lists = append(lists, &d.NestedRules[i].Rules)
	}
	return append(lists, &d.Paths)
}

// patterns returns every rule, or the pattern.
func (d *draft) patterns() []*string {
	if !d.Kind.HasRules() {
		return []*string{&d.Pattern}
	}
	var patterns []*string
	for _, list := range d.lists() {
		for i := range *list {
			patterns = append(patterns, &(*list)[i])
		}
	}
	return patterns
}

// paths returns the candidates first, then the other paths.
func (d *draft) paths() []*string {
	var paths []*string
	for i := range d.Paths {
		paths = append(paths, &d.Paths[i])
	}
	paths = append(paths, &d.Path, &d.BasePath)
	for i := range d.NestedRules {
		paths = append(paths, &d.NestedRules[i].Directory)
	}
	return slices.DeleteFunc(paths, func(path *string) bool { return *path == "" })
}

// stepper offers edits of one question, until the taker has had enough.
type stepper struct {
	*draft
	yield    func(Step) bool
	rewrites bool
	stopped  bool
}

func (s *stepper) try(edit func(*draft)) {
	if s.stopped {
		return
	}
	d := newDraft(&s.Question)
	edit(d)
	s.stopped = !s.yield(Step{Question: &d.Question, Rewrites: s.rewrites})
}

// steps yields the ways to make a question smaller, the coarse ones first.
func steps(q *corpus.Question) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		s := &stepper{draft: &draft{*q}, yield: yield}
		s.dropItems()
		s.dropSwitches()
		s.dropComponents()
		s.rewrites = true
		for _, offer := range []func(){s.moveRules, s.dropSegments, s.rename, s.simplifyTokens, s.editCharacters} {
			if !s.stopped {
				offer()
			}
		}
	}
}

// dropItems leaves out runs of rules or paths: all, halves, and so on down to one.
func (s *stepper) dropItems() {
	for i := range s.NestedRules {
		s.try(func(d *draft) { d.NestedRules = slices.Delete(d.NestedRules, i, i+1) })
	}
	for l, list := range s.lists() {
		for run := len(*list); run > 0; run /= 2 {
			for from := 0; from < len(*list); from += run {
				s.try(func(d *draft) {
					items := d.lists()[l]
					*items = slices.Delete(*items, from, min(from+run, len(*items)))
				})
			}
		}
	}
}

func (s *stepper) dropSwitches() {
	s.try(func(d *draft) { d.IgnoreCase = false })
	for flag := corpus.Flags(1); corpus.AllFlags.Has(flag); flag <<= 1 {
		s.try(func(d *draft) { d.Flags &^= flag })
	}
	for option := corpus.Options(1); option <= s.Options; option <<= 1 {
		s.try(func(d *draft) { d.Options &^= option })
	}
	s.try(func(d *draft) { d.Locale = corpus.LocaleC })
	if s.CandidateIsDir || s.CandidateIsSymlink {
		s.try(func(d *draft) { d.CandidateIsDir, d.CandidateIsSymlink = false, false })
		s.try(func(d *draft) { d.CandidateIsDir, d.CandidateIsSymlink = true, false })
		s.try(func(d *draft) { d.CandidateIsDir, d.CandidateIsSymlink, d.Path = false, false, d.Path+"/a" })
	}
	if len(s.Paths) == 1 {
		path := strings.TrimPrefix(strings.TrimPrefix(s.Paths[0], s.BasePath), "/")
		s.try(func(d *draft) { d.Kind, d.Path, d.Paths, d.BasePath = corpus.Matcher, path, nil, "" })
		s.try(func(d *draft) { d.Kind, d.Paths, d.BasePath = corpus.MatchPaths, []string{path}, "" })
	}
}

func (s *stepper) dropComponents() {
	for p, path := range s.paths() {
		for shorter := range withoutPart(*path) {
			s.try(func(d *draft) { *d.paths()[p] = shorter })
		}
	}
}

// withoutPart yields a path or pattern without each of its parts between slashes.
func withoutPart(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := strings.Split(text, "/")
		for i := 0; len(parts) > 1 && i < len(parts); i++ {
			if !yield(strings.Join(slices.Concat(parts[:i], parts[i+1:]), "/")) {
				return
			}
		}
	}
}

// moveRules brings rules to the root's file. A fault that shows in a negated
// rule, or beside another rule, often shows in that rule alone.
func (s *stepper) moveRules() {
	if !s.Kind.HasRules() {
		return
	}
	paths := []string{s.Path}
	for _, nested := range s.NestedRules {
		paths = append(paths, strings.TrimPrefix(s.Path, nested.Directory+"/"))
	}
	for _, rule := range s.patterns() {
		for _, path := range paths {
			s.try(func(d *draft) {
				d.IgnoreRules, d.NestedRules, d.ExcludeRules, d.Path = []string{strings.TrimPrefix(*rule, "!")}, nil, nil, path
			})
		}
	}
	s.try(func(d *draft) { d.IgnoreRules, d.ExcludeRules = append(d.ExcludeRules, d.IgnoreRules...), nil })
	for i, nested := range s.NestedRules {
		for _, path := range []string{s.Path, paths[i+1]} {
			s.try(func(d *draft) {
				d.IgnoreRules, d.NestedRules, d.Path = append(d.IgnoreRules, nested.Rules...), slices.Delete(d.NestedRules, i, i+1), path
			})
		}
	}
}
