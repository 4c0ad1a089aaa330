// Package wcmatch is the subject wcmatch: globbing for Python, with bash as its guide.
package wcmatch

import "github.com/globoracle/globoracle/adapters"

// Spec describes wcmatch.
var Spec = adapters.Spec{
	Name: "wcmatch", Pin: "13.0.1", About: "the PyPI package wcmatch",
	Recipe: adapters.Pip{Folder: "wcmatch", Package: "wcmatch"},
}
