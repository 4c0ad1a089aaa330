package syntax

import (
	"slices"
	"strings"
)

// Vocabulary gives the features their names.
type Vocabulary struct {
	plain, telling []string
	byName         map[string]Shape
}

// Common has the features of patterns, rules and paths.
var Common = new(Vocabulary).Extend([]string{
	"negation", "leading slash", "inner slash", "trailing slash", "*", "text before *", "text after *", "several *", "?", "class", "range",
	"escape", "dot", "**", "leading **/", "inner /**/", "trailing /**", "several **",
	"several rules", "repeated rule", "nested file", "several nested files", "exclude file", "case folding",
	"directory", "symlink", "dot name", "list", "base path",
	"braces", "extglob", "flag braces", "flag recursive_double_star", "flag extglob", "flag match_hidden", "flag no_escape",
}, slices.Concat([]string{
	"[!...]", "[^...]", "unknown class name", "] first in class", "escape in class", "slash in class", "- at edge of class",
	"reversed range", "unclosed [", "** after text", "** before text", "three stars",
	"escaped letter", "escaped space", "escaped slash", "escaped final slash", "trailing backslash", "trailing space", "leading space", "comment",
	"double slash", "dot component", "rule without pattern", "empty alternative", "nested group", "unclosed group", "brace range",
	"special name", "named class",
}, classFeatures(), characterNames(), sizeNames()))

func classFeatures() (names []string) {
	for _, name := range ClassNames() {
		names = append(names, "[:"+name+":]")
	}
	return names
}

// Extend returns a vocabulary with further features. The shapes of v mean the same in it.
func (v *Vocabulary) Extend(plain, telling []string) *Vocabulary {
	isOld := func(name string) bool { return v.byName[name] != Shape{} }
	wider := &Vocabulary{
		plain:   slices.Concat(v.plain, slices.DeleteFunc(slices.Clone(plain), isOld)),
		telling: slices.Concat(v.telling, slices.DeleteFunc(slices.Clone(telling), isOld)),
		byName:  map[string]Shape{},
	}
	for i, name := range wider.plain {
		var s Shape
		s.plain[i/64] = 1 << (i % 64)
		wider.byName[name] = s
	}
	for i, name := range wider.telling {
		var s Shape
		s.telling[i/64] = 1 << (i % 64)
		wider.byName[name] = s
	}
	return wider
}

// Mark adds the named feature to a shape if the condition holds. The name must be one of v's.
func (v *Vocabulary) Mark(s *Shape, condition bool, name string) {
	if !condition {
		return
	}
	feature, known := v.byName[name]
	if !known {
		panic("no feature is named " + name)
	}
	*s = s.With(feature)
}

// Shape returns the set of the named features, leaving out those that v does not have.
func (v *Vocabulary) Shape(names ...string) (s Shape) {
	for _, name := range names {
		s = s.With(v.byName[name])
	}
	return s
}

// All returns the name of every feature, the telling ones first.
func (v *Vocabulary) All() []string { return slices.Concat(v.telling, v.plain) }

// Names returns those of a shape's features.
func (v *Vocabulary) Names(s Shape) []string {
	return slices.DeleteFunc(v.All(), func(name string) bool { return !s.Contains(v.byName[name]) })
}

// Describe words a shape.
func (v *Vocabulary) Describe(s Shape) string {
	if s == (Shape{}) {
		return "plain text"
	}
	return strings.Join(v.Names(s), ", ")
}
