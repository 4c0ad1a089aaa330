package syntax

import (
	"iter"
	"math/bits"
)

// Shape is a set of features. A plain feature is in many questions, and says
// little by itself. A telling one is so unusual that a minimal case which has it
// is about it.
type Shape struct {
	plain   [2]uint64
	telling [4]uint64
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

// Telling reports whether the shape has an unusual feature.
func (s Shape) Telling() bool { return s.telling != Shape{}.telling }

// Unusual returns the telling features.
func (s Shape) Unusual() Shape { return Shape{telling: s.telling} }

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

// Features is how many there can be.
const Features = 64 * (len(Shape{}.plain) + len(Shape{}.telling))

// Each yields a number below Features for each feature.
func (s Shape) Each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.plain[0], s.plain[1], s.telling[0], s.telling[1], s.telling[2], s.telling[3]} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// mark adds a feature of the Common vocabulary if the condition holds.
func (s *Shape) mark(condition bool, name string) {
	if condition {
		Common.Mark(s, true, name)
	}
}
