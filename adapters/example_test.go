package adapters_test

import (
	"fmt"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/adapters/git"
	"github.com/globoracle/globoracle/adapters/zlob"
	"github.com/globoracle/globoracle/corpus"
)

func ExampleSpec() {
	c := &corpus.Case{Question: corpus.Question{Kind: corpus.Ignore}}
	for _, spec := range []adapters.Spec{git.Spec, zlob.Spec} {
		fmt.Println(spec.Name, spec.Reference.Owns(c))
	}
	// Output:
	// git true
	// zlob false
}
