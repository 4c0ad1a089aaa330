package corpus

import (
	"slices"

	"github.com/globoracle/globoracle/internal/base/text"
)

// Flags is a set of matching options.
type Flags uint32

// The flags, one bit each.
const (
	Braces Flags = 1 << iota
	RecursiveDoubleStar
	Extglob
	MatchHidden
	CaseInsensitive
	NoEscape
	NoCheck
)

var flagNames = []string{"braces", "recursive_double_star", "extglob", "match_hidden", "case_insensitive", "no_escape", "nocheck"}

// AllFlags is the set of every flag.
const AllFlags = NoCheck<<1 - 1

// ParseFlag returns the flag of that name.
func ParseFlag(name string) (Flags, error) {
	if i := slices.Index(flagNames, name); i >= 0 {
		return 1 << i, nil
	}
	return 0, text.Unknown("flag", name, flagNames)
}

// Has reports whether f holds any flag of other.
func (f Flags) Has(other Flags) bool { return f&other != 0 }

// Names returns the flags' names as a corpus spells them.
func (f Flags) Names() []string { return namesOf(f, flagNames) }

func namesOf[S ~uint32](set S, all []string) (names []string) {
	for i, name := range all {
		if set&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}
