package oracles

import (
	"context"

	"github.com/globoracle/globoracle/corpus"
)

// Explainer is an Adapter that can say what decides a question, such as Git's
// "file:line:rule". It returns "" if nothing does.
type Explainer interface {
	Explain(context.Context, *corpus.Question) (string, error)
}
