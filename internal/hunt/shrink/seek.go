package shrink

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// The steps of this file come last. They lead out of the dead ends in which a
// rule and its path need each other, by making new paths for what is left.

// seekPaths looks for a simpler path that shows the fault in the same rules.
func (s *stepper) seekPaths() { s.turning(Either, func() { s.tryWithPaths(func(*draft) {}) }) }

// seekAlone looks for a path that shows the fault in one file, or in one of the rules alone.
func (s *stepper) seekAlone() {
	if len(s.patterns()) < 2 {
		return
	}
	if len(s.NestedRules)+len(s.ExcludeRules) > 0 {
		s.tryWithPaths(func(d *draft) { d.IgnoreRules, d.NestedRules, d.ExcludeRules = d.texts(), nil, nil })
	}
	for p, rule := range s.editable() {
		s.turning(turnFor(strings.HasPrefix(rule, "!")), func() {
			s.tryWithPaths(func(d *draft) { d.keepOnly(p) })
			// Alone, a final globstar matches a parent first, and what it does further down never shows.
			if open := strings.TrimSuffix(rule, "/"); strings.HasSuffix(open, "**") {
				s.tryWithPaths(func(d *draft) { *d.patterns()[p] = open + "/c"; d.keepOnly(p) })
			}
		})
	}
}

// seekSimpler looks for a path that shows the fault in a simpler rule.
func (s *stepper) seekSimpler() {
	for p, pattern := range s.editable() {
		for simpler := range withSimplerToken(pattern) {
			if TextSize(simpler) < TextSize(pattern) {
				s.turning(turnFor(negatedClasses(simpler) != negatedClasses(pattern)), func() {
					s.tryWithPaths(func(d *draft) { *d.patterns()[p] = simpler })
				})
			}
		}
	}
}

func turnFor(unnegated bool) Turn {
	if unnegated {
		return Opposite
	}
	return Same
}

func negatedClasses(pattern string) int {
	return strings.Count(pattern, "[!") + strings.Count(pattern, "[^") + strings.Count(pattern, "!(")
}

func (s *stepper) tryWithPaths(edit func(*draft)) {
	if s.stopped || !s.Kind.HasPath() || !isSmall(&s.Question) {
		return
	}
	edited := newDraft(&s.Question)
	edit(edited)
	if !syntax.OfRules(&edited.Question).KeepsTo(syntax.Of(&s.Question)) {
		return
	}
	for _, path := range append(edited.instances(), neighbours(s.Path)...) {
		s.try(func(d *draft) { edit(d); d.Path = path })
	}
}

func (d *draft) instances() (paths []string) {
	for _, pattern := range d.editable() {
		if d.Kind.HasRules() {
			pattern = strings.TrimPrefix(pattern, "!")
		}
		for _, path := range syntax.Instances(pattern) {
			paths = append(paths, path)
			for _, nested := range d.NestedRules {
				paths = append(paths, nested.Directory+"/"+path)
			}
		}
	}
	return paths
}

// neighbours returns a path with each component exchanged or extended, as a parent that
// a rule matches hides what the rule does below it.
func neighbours(path string) []string {
	parts, paths := strings.Split(path, "/"), []string{path + "/a"}
	for i, part := range parts {
		for _, other := range []string{"a", "b", "c", "a" + part, part + "a", "a" + part + "a"} {
			paths = append(paths, strings.Join(slices.Concat(parts[:i], []string{other}, parts[i+1:]), "/"))
		}
	}
	return paths
}
