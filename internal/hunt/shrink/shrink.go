// Package shrink makes failing questions smaller until no single step does, and
// so brings the hits of one cause to one canonical form.
package shrink

import (
	"iter"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Method is how the questions of a kind are shrunk.
type Method struct {
	// Steps yields edits of a question, the coarse ones first. Those that are not
	// smaller are passed over, and so are those that add a feature.
	Steps func(*corpus.Question) iter.Seq[Step]
	// Size must fall with each step. It also ranks names, orders and equivalent
	// tokens, so that the hits of one cause end in one canonical form.
	Size  func(*corpus.Question) int
	Shape func(*corpus.Question) syntax.Shape
	// Twins, if set, yields lists of questions. The first begins with the given
	// minimal case, and each other is that list with one character or class
	// exchanged. A list that fares as the first does has the same cause.
	Twins func(*corpus.Question) iter.Seq[[]*corpus.Question]
}

// Patterns is the Method for a pattern or lists of rules, with one path or a list of them.
func Patterns() Method { return Method{Steps: steps, Size: Size, Shape: syntax.Of, Twins: twins} }

// Step is a question that may be smaller.
type Step struct {
	Question *corpus.Question
	Rewrites bool // it edits a rule or the pattern, where others only leave things out
	Turn     Turn

	size    int
	symptom Symptom
}

// Turn says which way round a step must fail. The wrong way is the sign of another fault.
type Turn uint8

// The turns. Opposite is for a step that takes a negation away.
const (
	Same Turn = iota
	Opposite
	Either
)

func (s Step) keeps(old Symptom) bool {
	return s.symptom != Unasked && (s.Turn == Either || (s.symptom == old) == (s.Turn == Same))
}

func (s Step) better(other Step) bool {
	if s.Rewrites != other.Rewrites {
		return other.Rewrites
	}
	return s.size < other.size
}

// Symptom is the way in which a question fails.
type Symptom uint8

// A failure that is no wrong verdict has no direction, and counts as Missed.
const (
	None     Symptom = iota
	Missed           // the oracle says yes
	Invented         // the oracle says no
	Unasked          // it is worth another try
)
