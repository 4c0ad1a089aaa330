package oracles

import (
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

// Oracle names a reference whose answers are evidence.
type Oracle string

// Reference is all that makes an implementation an oracle. The rest of the
// program asks this value, and knows no oracle by its name.
type Reference struct {
	Remit

	// Standing says that it is part of every run of the oracles. Another joins
	// one only if a case is its own, or it is named.
	Standing bool
	// Normative says that a contract cannot depart from it.
	Normative bool

	// Kinds are those that it defines, where no record says whose a question is.
	Kinds []corpus.Kind
	// Always are the flags that describe what it does unasked, and Sometimes
	// those that it has as options.
	Always, Sometimes corpus.Flags

	// Opines are the further kinds on which it may give a second opinion.
	Opines []corpus.Kind
	// Dialect returns the question that means the same to it, or why there is
	// none. Without one, it is asked all that it does not skip.
	Dialect func(*corpus.Question) (same *corpus.Question, whyNone string)

	// Reproduce, if set, shows how one of its versions answers a case.
	Reproduce func(c *corpus.Case, version string) Reproducer
}

// Remit says which cases an oracle owes an answer to.
type Remit struct {
	Name Oracle
	// Sources are its own. The first is for a kind that has none.
	Sources []corpus.Source
	// Skips, if set, returns why it does not take a question of its own, or "".
	Skips func(*corpus.Question) SkipReason
}

// Owns reports whether a case is the oracle's. It may still skip it.
func (r Remit) Owns(c *corpus.Case) bool { return slices.Contains(r.Sources, c.Authority()) }

// Source returns the source of a record that has this oracle's answer as its contract.
func (r Remit) Source(kind corpus.Kind) corpus.Source {
	if len(r.Sources) == 0 {
		return ""
	} else if slices.Contains(r.Sources, kind.Source()) {
		return kind.Source()
	}
	return r.Sources[0]
}

// Translate returns the question that means the same to the oracle, or why there is none.
func (r *Reference) Translate(q *corpus.Question) (same *corpus.Question, whyNone string) {
	if r.Dialect != nil {
		return r.Dialect(q)
	} else if r.Skips != nil {
		return q, string(r.Skips(q))
	}
	return q, ""
}
