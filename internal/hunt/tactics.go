package hunt

import (
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shell"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
)

// tactics says how each kind is hunted.
var tactics = map[corpus.Kind]*tactic.Tactic{
	corpus.Ignore:             tactic.Rules(),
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

// superseded says for a kind which others are no longer hunted by default in a
// subject that declares it. One that promises to do as bash does is not wrong for
// doing otherwise than another library.
var superseded = map[corpus.Kind]func(corpus.Kind) bool{
	corpus.BashGlob: func(other corpus.Kind) bool { return other.Source() == "" },
}
