package shrink

import (
	"path"
	"slices"
	"strings"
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
	s.turning(Either, func() {
		for p := range s.editable() {
			for _, path := range paths {
				s.tryWithParents(path, func(d *draft) { d.keepOnly(p); d.IgnoreRules, d.NestedRules, d.ExcludeRules = d.texts(), nil, nil })
			}
			s.tryWithParents(s.Path, func(d *draft) { d.keepOnly(p) })
		}
	})
}

// keepOnly leaves one rule where it is, and without its sign.
func (d *draft) keepOnly(p int) {
	kept := d.patterns()[p]
	for _, list := range d.lists() {
		var rules []string
		for i := range *list {
			if &(*list)[i] == kept {
				rules = []string{strings.TrimPrefix(*kept, "!")}
			}
		}
		*list = rules
	}
}

// tryWithParents offers an edit with a path, and with each directory above it.
func (s *stepper) tryWithParents(name string, edit func(*draft)) {
	for at, n := name, 0; at != "." && at != "/" && n < shortList; at, n = path.Dir(at), n+1 {
		s.try(func(d *draft) {
			edit(d)
			d.Path, d.CandidateIsDir, d.CandidateIsSymlink = at, d.CandidateIsDir || n > 0, d.CandidateIsSymlink && n == 0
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
	s.turning(Either, s.dropSigns)
}

func (s *stepper) dropSigns() {
	for p, pattern := range s.editable() {
		s.try(func(d *draft) {
			*d.patterns()[p] = strings.NewReplacer("[!", "[", "[^", "[", "!(", "@(").Replace(pattern)
		})
		s.try(func(d *draft) { *d.patterns()[p] = strings.TrimPrefix(pattern, "!") })
		if s.IgnoreCase { // Git folds no escaped capital, and none in a class
			s.try(func(d *draft) {
				*d.patterns()[p] = strings.ToLower(strings.NewReplacer(`\`, "", "[", "", "]", "").Replace(pattern))
			})
		}
		if p > 0 {
			s.try(func(d *draft) { all := d.patterns(); *all[p-1], *all[p] = *all[p], *all[p-1] })
		}
	}
	s.try(func(d *draft) {
		for _, rule := range d.patterns() {
			*rule = strings.TrimPrefix("!"+*rule, "!!")
		}
	})
}
