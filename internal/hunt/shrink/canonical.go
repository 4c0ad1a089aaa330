package shrink

import (
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// moveRules brings rules to the root's file. A fault that shows in a negated
// rule, or beside another rule, often shows in that rule alone, or in a parent.
func (s *stepper) moveRules() {
	if !s.Kind.HasRules() {
		return
	}
	paths := []string{s.Path}
	for _, nested := range s.NestedRules[:min(len(s.NestedRules), shortList)] {
		paths = append(paths, strings.TrimPrefix(s.Path, nested.Directory+"/"))
	}
	for i, below := range paths[1:] {
		for _, path := range []string{s.Path, below} {
			s.try(func(d *draft) {
				d.IgnoreRules, d.NestedRules, d.Path = append(d.IgnoreRules, d.NestedRules[i].Rules...), slices.Delete(d.NestedRules, i, i+1), path
			})
		}
	}
	s.try(func(d *draft) { d.IgnoreRules, d.ExcludeRules = append(d.ExcludeRules, d.IgnoreRules...), nil })
	s.turns = true
	for _, rule := range s.editable() {
		for _, path := range paths {
			s.tryAlone(strings.TrimPrefix(rule, "!"), path)
		}
	}
	s.turns = false
}

func (s *stepper) tryAlone(rule, name string) {
	for at, n := name, 0; at != "." && at != "/" && n < shortList; at, n = path.Dir(at), n+1 {
		s.try(func(d *draft) {
			d.IgnoreRules, d.NestedRules, d.ExcludeRules, d.Path = []string{rule}, nil, nil, at
			d.CandidateIsDir, d.CandidateIsSymlink = d.CandidateIsDir || n > 0, d.CandidateIsSymlink && n == 0
		})
	}
}

// nameOnly makes rules plain names, for a fault that is about their order or their
// files, and not about what they say.
func (s *stepper) nameOnly() {
	if !s.Kind.HasRules() {
		return
	}
	dir, _ := path.Split(s.Path)
	for _, name := range []string{"a", dir + "a", dir + "b", dir + "c"} {
		plain := func(rule *string) { *rule = (*rule)[:len(*rule)-len(strings.TrimPrefix(*rule, "!"))] + path.Base(name) }
		s.try(func(d *draft) {
			for _, rule := range d.patterns() {
				plain(rule)
			}
			d.Path = name
		})
		for p := range s.editable() {
			s.try(func(d *draft) { plain(d.patterns()[p]); d.Path = name })
		}
	}
}

// rearrange tries the forms that say the same: other orders, names and signs.
func (s *stepper) rearrange() {
	for _, pair := range [][2]string{{"a", "b"}, {"b", "c"}} {
		swap := strings.NewReplacer(pair[0], pair[1], pair[1], pair[0])
		s.try(func(d *draft) { d.edit(swap.Replace) })
	}
	s.turns = true
	for p, pattern := range s.editable() {
		s.try(func(d *draft) {
			*d.patterns()[p] = strings.NewReplacer("[!", "[", "[^", "[", "!(", "@(").Replace(pattern)
		})
		s.try(func(d *draft) { *d.patterns()[p] = strings.TrimPrefix(pattern, "!") })
		if p > 0 {
			s.try(func(d *draft) { all := d.patterns(); *all[p-1], *all[p] = *all[p], *all[p-1] })
		}
	}
	s.try(func(d *draft) {
		for _, rule := range d.patterns() {
			*rule = strings.TrimPrefix("!"+*rule, "!!")
		}
	})
	s.turns = false
}

// seekPaths looks for another path that shows the fault, for these rules and then
// for simpler ones. That leads out of dead ends where rule and path need each other.
func (s *stepper) seekPaths() {
	if !s.Kind.HasPath() || !isSmall(&s.Question) {
		return
	}
	s.turns = true
	s.tryInstances(func(*draft) {})
	s.turns = false
	unusual := syntax.Of(&s.Question).Unusual()
	for p, pattern := range s.editable() {
		for simpler := range withSimplerToken(pattern) {
			edit := func(d *draft) { *d.patterns()[p] = simpler }
			d := newDraft(&s.Question)
			if edit(d); !s.stopped && TextSize(simpler) < TextSize(pattern) && syntax.Of(&d.Question).Contains(unusual) {
				s.tryInstances(edit)
			}
		}
	}
}

func (s *stepper) tryInstances(edit func(*draft)) {
	edited := newDraft(&s.Question)
	edit(edited)
	prefixes := []string{""}
	for _, nested := range s.NestedRules {
		prefixes = append(prefixes, nested.Directory+"/")
	}
	for _, pattern := range edited.editable() {
		if s.Kind.HasRules() {
			pattern = strings.TrimPrefix(pattern, "!")
		}
		for _, path := range syntax.Instances(pattern) {
			for _, prefix := range prefixes {
				s.try(func(d *draft) { edit(d); d.Path = prefix + path })
			}
		}
	}
}
