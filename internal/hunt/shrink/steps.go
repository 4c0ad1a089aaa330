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
	if q.Kind.HasRules() {
		d.Pattern = "" // it is only for readers
	}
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

// edit changes each rule and each path.
func (d *draft) edit(change func(string) string) {
	for _, text := range append(d.patterns(), d.paths()...) {
		*text = change(*text)
	}
}

// stepper offers edits of one question, until the taker has had enough.
type stepper struct {
	*draft
	yield    func(Step) bool
	rewrites bool
	turn     Turn
	stopped  bool
}

func (s *stepper) try(edit func(*draft)) {
	if s.stopped {
		return
	}
	d := newDraft(&s.Question)
	edit(d)
	s.stopped = !s.yield(Step{Question: &d.Question, Rewrites: s.rewrites, Turn: s.turn})
}

// turning offers steps that fail another way round than most.
func (s *stepper) turning(turn Turn, offer func()) {
	s.turn = turn
	offer()
	s.turn = Same
}

// steps yields the ways to make a question smaller, the coarse ones first.
func steps(q *corpus.Question) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		s := &stepper{draft: &draft{*q}, yield: yield}
		s.dropItems()
		s.dropSwitches()
		s.cutFolders()
		s.dropComponents()
		s.rewrites = true
		for _, offer := range []func(){
			s.moveRules, s.nameOnly, s.blankRuns, s.editRuns, s.dropSegments, s.rename, s.simplifyTokens, s.editCharacters, s.rearrange, s.seekPaths, s.seekAlone, s.seekSimpler,
		} {
			if !s.stopped {
				offer()
			}
		}
	}
}

// dropItems leaves out runs of files, rules or paths.
func (s *stepper) dropItems() {
	for from, to := range runs(len(s.NestedRules)) {
		s.try(func(d *draft) { d.NestedRules = slices.Delete(d.NestedRules, from, to) })
	}
	for l, list := range s.lists() {
		for from, to := range runs(len(*list)) {
			s.try(func(d *draft) {
				items := d.lists()[l]
				*items = slices.Delete(*items, from, to)
			})
		}
	}
}

func (s *stepper) dropSwitches() {
	if s.IgnoreCase {
		s.try(func(d *draft) { d.IgnoreCase = false })
	}
	for flag := corpus.Flags(1); flag <= s.Flags; flag <<= 1 {
		s.try(func(d *draft) { d.Flags &^= flag })
	}
	for option := corpus.Options(1); option <= s.Options; option <<= 1 {
		s.try(func(d *draft) { d.Options &^= option })
	}
	if s.Locale != corpus.LocaleC {
		s.try(func(d *draft) { d.Locale = corpus.LocaleC })
	}
	if s.CandidateIsDir || s.CandidateIsSymlink {
		s.try(func(d *draft) { d.CandidateIsDir, d.CandidateIsSymlink = false, false })
		s.try(func(d *draft) { d.CandidateIsDir, d.CandidateIsSymlink = true, false })
	}
	if len(s.Paths) == 1 {
		path := strings.TrimPrefix(strings.TrimPrefix(s.Paths[0], s.BasePath), "/")
		s.try(func(d *draft) { d.Kind, d.Path, d.Paths, d.BasePath = corpus.Matcher, path, nil, "" })
		s.try(func(d *draft) { d.Kind, d.Paths, d.BasePath = corpus.MatchPaths, []string{path}, "" })
	}
}

func (s *stepper) dropComponents() {
	for p, path := range s.paths()[:min(len(s.paths()), shortList)] {
		for shorter := range withoutPart(*path) {
			s.try(func(d *draft) { *d.paths()[p] = shorter })
		}
	}
}

// withoutPart yields a path or pattern without each of its parts between slashes.
func withoutPart(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := strings.Split(text, "/")
		for i := 0; len(parts) > 1 && i < min(len(parts), shortList); i++ {
			if !yield(strings.Join(slices.Concat(parts[:i], parts[i+1:]), "/")) {
				return
			}
		}
	}
}
