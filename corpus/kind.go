package corpus

import (
	"runtime"
	"slices"

	"github.com/globoracle/globoracle/internal/base/text"
)

// Kind is the type of question that a case asks.
type Kind string

// The ten kinds.
const (
	Matcher            Kind = "matcher"
	MatchGlobPath      Kind = "match_glob_path"
	HasWildcards       Kind = "has_wildcards"
	MatchPaths         Kind = "match_paths"
	MatchPathsAt       Kind = "match_paths_at"
	MatchPathIndices   Kind = "match_path_indices"
	MatchPathIndicesAt Kind = "match_path_indices_at"
	CompileError       Kind = "compile_error"
	AbsolutePattern    Kind = "absolute_pattern"
	Ignore             Kind = "ignore"
)

// kindRule says what a kind's records hold, beyond commonFields. The validator,
// the writer and the JSON Schema all read it.
type kindRule struct {
	kind     Kind
	form     Form     // of an answer other than a rejection
	usual    fieldSet // always written; reading takes an absent one as empty, with a warning
	optional fieldSet
}

const (
	requiredFields = fID | fPattern | fPath | fExpected | fSource
	commonFields   = requiredFields | fKind | fPlatform | fADR | fOracleDefect | fNote
	errorFields    = fErrorOffset | fErrorMessage
	oracleFields   = fOracleExpected | fOracleMatches | fOracleIndices
)

var kindRules = []kindRule{
	{Matcher, FormVerdict, 0, fFlags | fOracleExpected},
	{MatchGlobPath, FormVerdict, 0, fFlags | fOracleExpected},
	{HasWildcards, FormVerdict, 0, fFlags | fOracleExpected},
	{MatchPaths, FormPaths, fPaths | fMatches, fFlags | fOracleMatches},
	{MatchPathsAt, FormPaths, fBasePath | fPaths | fMatches, fFlags | fOracleMatches},
	{MatchPathIndices, FormIndices, fPaths | fIndices, fFlags | fOracleIndices},
	{MatchPathIndicesAt, FormIndices, fBasePath | fPaths | fIndices, fFlags | fOracleIndices},
	{CompileError, FormVerdict, 0, fFlags | errorFields},
	{AbsolutePattern, FormRewrite, fBasePath, fFlags | fRewritten | fWindowsPaths | errorFields},
	{Ignore, FormVerdict, fIgnoreRules, fNestedRules | fExcludeRules | fIgnoreCase | fCandidateIsDir | fCandidateIsSymlink},
}

// Kinds returns every kind, in the order of the format's description.
func Kinds() []Kind {
	kinds := make([]Kind, len(kindRules))
	for i, rule := range kindRules {
		kinds[i] = rule.kind
	}
	return kinds
}

// ParseKind returns the kind of that name.
func ParseKind(name string) (Kind, error) {
	if kind := Kind(name).rule().kind; kind != "" {
		return kind, nil
	}
	return "", text.Unknown("kind", name, Kinds())
}

func (k Kind) rule() kindRule {
	for _, rule := range kindRules {
		if rule.kind == k {
			return rule
		}
	}
	return kindRule{}
}

func (r kindRule) allowed() fieldSet { return commonFields | r.usual | r.optional }

// Form returns the form of this kind's answers. A rejection answers any kind.
func (k Kind) Form() Form { return k.rule().form }

// DivergenceField returns the field in which a record of this kind declares its
// oracle's diverging answer, or "" if it cannot declare one.
func (k Kind) DivergenceField() string { return (k.rule().optional & oracleFields).name() }

// Source says where a case came from, and with its kind, which oracle takes it.
type Source string

// The four sources.
const (
	SourceZlob        Source = "zlob_1_6_3"
	SourceFastGlob    Source = "fast_glob"
	SourceGit         Source = "git_check_ignore"
	SourceHandwritten Source = "handwritten"
)

var sources = []Source{SourceZlob, SourceFastGlob, SourceGit, SourceHandwritten}

// Platform is the family of hosts that a case was written for.
type Platform string

// The two platforms. A case with neither is for every host.
const (
	POSIX   Platform = "posix"
	Windows Platform = "windows"
)

var platforms = []Platform{POSIX, Windows}

// Host returns the platform that this program runs on.
func Host() Platform {
	if runtime.GOOS == "windows" {
		return Windows
	}
	return POSIX
}

// Flags is a set of matching options.
type Flags uint8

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
func (f Flags) Names() []string {
	var names []string
	for i, name := range flagNames {
		if f.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}
