package hunt

import (
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shell"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
	"github.com/globoracle/globoracle/internal/hunt/trees"
	"github.com/globoracle/globoracle/oracles"
)

// tactics says how each kind is hunted.
var tactics = map[corpus.Kind]*tactic.Tactic{
	corpus.Ignore:             tactic.Rules(),
	corpus.Walk:               trees.Tactic(),
	corpus.BashGlob:           shell.Bash(),
	corpus.Fnmatch:            shell.Fnmatch(),
	corpus.Matcher:            tactic.Globs(4),
	corpus.MatchGlobPath:      tactic.Globs(1),
	corpus.HasWildcards:       tactic.Globs(1),
	corpus.MatchPaths:         tactic.Globs(1),
	corpus.MatchPathsAt:       tactic.Globs(1),
	corpus.MatchPathIndices:   tactic.Globs(1),
	corpus.MatchPathIndicesAt: tactic.Globs(1),
}

// superseded says for a kind which others are not hunted by default in a subject that declares it.
var superseded = map[corpus.Kind]func(other corpus.Kind, subject *oracles.Implementation) bool{
	// One that promises to do as bash does is not wrong for doing otherwise than another matcher.
	corpus.BashGlob: func(other corpus.Kind, _ *oracles.Implementation) bool { return !other.NeedsTree() },
	// One that takes a process for each question is asked far more with trees than with single paths.
	corpus.Walk: func(other corpus.Kind, subject *oracles.Implementation) bool {
		return other.HasRules() && subject.Batch > 0
	},
}
