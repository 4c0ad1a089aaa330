package oracles

import (
	"slices"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
)

// Oracle names a reference whose answers are evidence.
type Oracle string

// The three oracles.
const (
	Git      Oracle = "git"
	Zlob     Oracle = "zlob"
	FastGlob Oracle = "fast-glob"
)

// OracleOf returns the oracle that a case belongs to. Zlob may still skip it.
func OracleOf(c *corpus.Case) Oracle {
	switch {
	case c.Kind == corpus.Ignore:
		return Git
	case c.Source == corpus.SourceFastGlob:
		return FastGlob
	}
	return Zlob
}

// Source returns the source of a record that has this oracle's answer as its contract.
func (o Oracle) Source() corpus.Source {
	switch o {
	case Git:
		return corpus.SourceGit
	case FastGlob:
		return corpus.SourceFastGlob
	}
	return corpus.SourceZlob
}

// SkipReason says why a case was Skipped.
type SkipReason string

// The reasons, in the order they are tried. Only Zlob has those after SkipPlatform.
const (
	SkipOtherOracle     SkipReason = "other-oracle"
	SkipPlatform        SkipReason = "platform"
	SkipCompileError    SkipReason = "compile-error"
	SkipMatchGlobPath   SkipReason = "match-glob-path"
	SkipAbsolutePattern SkipReason = "absolute-pattern"
	SkipCaseInsensitive SkipReason = "case-insensitive"
	SkipNonUTF8         SkipReason = "non-utf8"
	SkipNoCheckEmpty    SkipReason = "nocheck-empty"
)

// SkipReasons returns every reason.
func SkipReasons() []SkipReason {
	return []SkipReason{
		SkipOtherOracle, SkipPlatform, SkipCompileError, SkipMatchGlobPath,
		SkipAbsolutePattern, SkipCaseInsensitive, SkipNonUTF8, SkipNoCheckEmpty,
	}
}

// skips returns why the oracle, or a subject if o is empty, owes no answer to
// a case. A damaged record is never skipped on the word of its own fields.
func (o Oracle) skips(c *corpus.Case) SkipReason {
	switch {
	case o != "" && c.Kind != "" && OracleOf(c) != o:
		return SkipOtherOracle
	case c.Damaged:
		return ""
	case c.Platform != "" && c.Platform != corpus.Host():
		return SkipPlatform
	case o == Zlob:
		return outsideZlob(&c.Question)
	}
	return ""
}

func outsideZlob(q *corpus.Question) SkipReason {
	switch {
	case q.Kind == corpus.CompileError:
		return SkipCompileError
	case q.Kind == corpus.MatchGlobPath:
		return SkipMatchGlobPath
	case q.Kind == corpus.AbsolutePattern:
		return SkipAbsolutePattern
	case q.Flags.Has(corpus.CaseInsensitive):
		return SkipCaseInsensitive
	case notText(q.Pattern) || notText(q.Path) || notText(q.BasePath) || slices.ContainsFunc(q.Paths, notText):
		return SkipNonUTF8
	case q.Flags.Has(corpus.NoCheck) && len(q.Paths) == 0:
		return SkipNoCheckEmpty
	}
	return ""
}

func notText(s string) bool { return !utf8.ValidString(s) }
