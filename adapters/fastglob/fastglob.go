// Package fastglob is the fast-glob oracle: the Oxc project's Rust crate, not
// the npm package of that name.
package fastglob

import (
	"fmt"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/oracles"
)

// Spec describes fast-glob. Cargo.lock holds the crate's SHA-256.
var Spec = adapters.Spec{
	Name: "fast-glob", Pin: "1.1.0", About: "the Rust crate fast-glob", Oracle: oracles.FastGlob,
	Recipe: adapters.Cargo{Folder: "fastglob", Crates: []string{"fast-glob"}},
	Reference: &oracles.Reference{
		Remit: oracles.FastGlob.Remit(), Standing: true,
		Kinds: []corpus.Kind{corpus.MatchGlobPath}, Always: corpus.Braces | corpus.RecursiveDoubleStar | corpus.MatchHidden,
		Opines: []corpus.Kind{corpus.Matcher}, Dialect: func(q *corpus.Question) (*corpus.Question, string) { return q, outside(q) },
		Reproduce: reproduce,
	},
}

func reproduce(c *corpus.Case, _ string) oracles.Reproducer {
	if !c.Kind.HasPath() {
		return oracles.Reproducer{}
	}
	pattern, path := text.Literal(c.Pattern, `\x%02X`), text.Literal(c.Path, `\x%02X`)
	return oracles.Reproducer{Call: fmt.Sprintf("assert_eq!(fast_glob::glob_match(b%s, b%s), %s);\n", pattern, path, c.Expected), Language: "Rust"}
}
