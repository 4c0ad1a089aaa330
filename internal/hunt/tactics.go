package hunt

import (
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
)

// tactics says how each kind is hunted.
var tactics = map[corpus.Kind]*tactic.Tactic{
	corpus.Ignore:             tactic.Rules(),
	corpus.Matcher:            tactic.Globs(4),
	corpus.MatchGlobPath:      tactic.Globs(1),
	corpus.HasWildcards:       tactic.Globs(1),
	corpus.MatchPaths:         tactic.Globs(1),
	corpus.MatchPathsAt:       tactic.Globs(1),
	corpus.MatchPathIndices:   tactic.Globs(1),
	corpus.MatchPathIndicesAt: tactic.Globs(1),
}
