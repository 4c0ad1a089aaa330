package shrink

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// pairLimit is the longest path for which each edit of a pattern is also tried
// with each edit of the path. The two often have to change together.
const pairLimit = 12

// tryWithPath offers a new text for a pattern, alone and with each new first path.
func (s *stepper) tryWithPath(p int, pattern string, paths func(string) iter.Seq[string]) {
	s.try(func(d *draft) { *d.patterns()[p] = pattern })
	if all := s.paths(); len(all) > 0 && len(*all[0]) <= shortText && !s.stopped {
		for path := range paths(*all[0]) {
			s.try(func(d *draft) { *d.patterns()[p], *d.paths()[0] = pattern, path })
		}
	}
}

func (s *stepper) dropSegments() {
	for p, pattern := range s.editable() {
		body := pattern
		if s.Kind.HasRules() {
			body = strings.TrimPrefix(body, "!")
		}
		sign := pattern[:len(pattern)-len(body)]
		for shorter := range withoutPart(body) {
			s.tryWithPath(p, sign+shorter, withoutPart)
		}
		for plainer := range withPlainPart(body) {
			s.tryWithPath(p, sign+plainer, withPlainPart)
		}
	}
	for p, path := range s.paths()[:min(len(s.paths()), shortList)] {
		for plainer := range withPlainPart(*path) {
			s.try(func(d *draft) { *d.paths()[p] = plainer })
		}
	}
}

// withPlainPart yields a path or pattern with each of its parts made a plain name.
func withPlainPart(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := strings.Split(text, "/")
		for i, part := range parts[max(0, len(parts)-shortList):] {
			i += max(0, len(parts)-shortList)
			for _, name := range []string{"a", "b"} {
				if part != "" && part != name && !yield(strings.Join(slices.Concat(parts[:i], []string{name}, parts[i+1:]), "/")) {
					return
				}
			}
		}
	}
}

// rename changes one name or character wherever it stands, in paths and in rules.
func (s *stepper) rename() {
	var words []string
	for _, path := range s.paths() {
		for part := range strings.SplitSeq(*path, "/") {
			words = append(append(words, part, part+"/"), syntax.Characters(part)...)
		}
	}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		for _, simpler := range []string{"", "a", "b", "c", "A", "é"} {
			if word != "" && TextSize(simpler) < TextSize(word) {
				s.try(func(d *draft) { d.edit(func(text string) string { return strings.ReplaceAll(text, word, simpler) }) })
			}
		}
		if lower, upper := strings.ToLower(word), strings.ToUpper(word); lower != upper {
			both := strings.NewReplacer(lower, "a", upper, "A")
			s.try(func(d *draft) { d.edit(both.Replace) })
		}
	}
	s.try(func(d *draft) {
		d.IgnoreCase = false
		d.edit(strings.ToLower)
	})
}

// replacing returns the texts that have one character replaced.
func replacing(with string) func(string) iter.Seq[string] {
	return func(text string) iter.Seq[string] {
		return func(yield func(string) bool) {
			at := 0
			for _, character := range syntax.Characters(text) {
				if len(text) <= shortText && character != with && !yield(text[:at]+with+text[at+len(character):]) {
					return
				}
				at += len(character)
			}
		}
	}
}

// pairing is replacing, for paths within pairLimit.
func pairing(with string) func(string) iter.Seq[string] {
	return func(path string) iter.Seq[string] {
		if len(path) > pairLimit {
			path = ""
		}
		return replacing(with)(path)
	}
}

// editCharacters is the finest step, and also reaches into classes and groups.
func (s *stepper) editCharacters() {
	for _, with := range []string{"", "a", "b"} {
		for p, path := range s.paths()[:min(len(s.paths()), shortList)] {
			for edited := range replacing(with)(*path) {
				s.try(func(d *draft) { *d.paths()[p] = edited })
			}
		}
		for p, pattern := range s.editable() {
			for edited := range replacing(with)(pattern) {
				s.try(func(d *draft) { *d.patterns()[p] = edited })
			}
		}
	}
}

// Simpler yields the texts that are one edit away from a rule, a pattern or a
// path, the coarse edits first. Not all of them are smaller.
func Simpler(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for step := range steps(&corpus.Question{Kind: corpus.Matcher, Pattern: text}) {
			if step.Question.Pattern != text && !yield(step.Question.Pattern) {
				return
			}
		}
	}
}
