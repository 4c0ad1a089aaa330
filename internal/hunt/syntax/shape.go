package syntax

import (
	"math/bits"
	"strings"
)

// Shape is a set of features. Two minimal cases of one shape are taken for one fault.
type Shape struct{ plain, telling uint64 }

// The plain features are in most questions, and so say little by themselves.
var plainNames = []string{
	"negation", "leading slash", "inner slash", "trailing slash", "*", "?", "class", "range",
	"**", "leading **/", "inner /**/", "trailing /**", "several **",
	"several rules", "nested file", "exclude file", "case folding", "directory", "symlink", "dot name", "list", "base path",
	"braces", "extglob", "flag braces", "flag recursive_double_star", "flag extglob", "flag match_hidden", "flag no_escape",
}

// A telling feature is so unusual that a fault which has it is about it.
var tellingNames = []string{
	"[!...]", "[^...]", "named class", "] first in class", "escape in class", "slash in class", "- at edge of class", "reversed range", "unclosed [",
	"** after text", "** before text", "three stars",
	"escape", "escaped space", "escaped slash", "trailing backslash",
	"trailing space", "leading space", "comment", "tab or control", "CR", "BOM", "non-ASCII", "invalid UTF-8",
	"double slash", "dot component", "rule without pattern", "empty alternative", "nested group", "unclosed group",
}

var features = func() map[string]Shape {
	index := map[string]Shape{}
	for i, name := range plainNames {
		index[name] = Shape{plain: 1 << i}
	}
	for i, name := range tellingNames {
		index[name] = Shape{telling: 1 << i}
	}
	return index
}()

// mark adds the named feature if the condition holds.
func (s *Shape) mark(condition bool, name string) {
	if !condition {
		return
	}
	feature, known := features[name]
	if !known {
		panic("no feature is named " + name)
	}
	*s = s.With(feature)
}

// With returns the union of two shapes.
func (s Shape) With(other Shape) Shape {
	return Shape{s.plain | other.plain, s.telling | other.telling}
}

// Contains reports whether s has every feature of other.
func (s Shape) Contains(other Shape) bool { return s.With(other) == s }

// KeepsTo reports whether s, the shape of a smaller question, has nothing that
// could bring in another fault than the one that a question of shape from has.
func (s Shape) KeepsTo(from Shape) bool {
	for _, name := range []string{"*", "?", "inner slash", "**", "leading **/", "trailing /**", "directory"} {
		from.mark(true, name)
	}
	return from.Contains(s)
}

// Core returns the features that a fault of this shape is taken to be about:
// the telling ones if there are any, and otherwise all.
func (s Shape) Core() Shape {
	if s.Telling() {
		return Shape{telling: s.telling}
	}
	return s
}

// Telling reports whether the shape has an unusual feature.
func (s Shape) Telling() bool { return s.telling != 0 }

// Size returns the number of features.
func (s Shape) Size() int { return bits.OnesCount64(s.plain) + bits.OnesCount64(s.telling) }

func (s Shape) String() string {
	var names []string
	for _, name := range append(tellingNames[:len(tellingNames):len(tellingNames)], plainNames...) {
		if s.Contains(features[name]) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return "plain text"
	}
	return strings.Join(names, ", ")
}
