package syntax

import "math/bits"

// Shape is a set of features. A plain feature is in many questions, and says
// little by itself. A telling one is so unusual that a minimal case which has it
// is about it.
type Shape struct {
	plain   [2]uint64
	telling [3]uint64
}

// With returns the union of two shapes.
func (s Shape) With(other Shape) Shape {
	for i, word := range other.plain {
		s.plain[i] |= word
	}
	for i, word := range other.telling {
		s.telling[i] |= word
	}
	return s
}

// Without returns the features of s that other lacks.
func (s Shape) Without(other Shape) Shape {
	for i, word := range other.plain {
		s.plain[i] &^= word
	}
	for i, word := range other.telling {
		s.telling[i] &^= word
	}
	return s
}

// Contains reports whether s has every feature of other.
func (s Shape) Contains(other Shape) bool { return s.With(other) == s }

// Meets reports whether s has any feature of other.
func (s Shape) Meets(other Shape) bool { return s.Without(other) != s }

// KeepsTo reports whether s, the shape of a smaller question, has nothing that
// could bring in another fault than the one that a question of shape from has.
func (s Shape) KeepsTo(from Shape) bool { return from.With(harmless).Contains(s) }

var harmless = Common.Shape("*", "?", "inner slash", "**", "leading **/", "trailing /**", "directory")

// Core returns the features that a fault of this shape is taken to be about:
// the telling ones if there are any, and otherwise all.
func (s Shape) Core() Shape {
	if s.Telling() {
		return Shape{telling: s.telling}
	}
	return s
}

// Telling reports whether the shape has an unusual feature.
func (s Shape) Telling() bool { return s.telling != Shape{}.telling }

// Size returns the number of features.
func (s Shape) Size() (n int) {
	for _, word := range s.plain {
		n += bits.OnesCount64(word)
	}
	for _, word := range s.telling {
		n += bits.OnesCount64(word)
	}
	return n
}

// mark adds a feature of the Common vocabulary if the condition holds.
func (s *Shape) mark(condition bool, name string) {
	if condition {
		Common.Mark(s, true, name)
	}
}
