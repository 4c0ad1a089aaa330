// Package minimatch is the subject minimatch: the matcher beneath npm's glob.
package minimatch

import "github.com/globoracle/globoracle/adapters"

// Spec describes minimatch.
var Spec = adapters.Spec{
	Name: "minimatch", Pin: "11.0.22", About: "the npm package minimatch",
	Recipe: adapters.Npm{Folder: "minimatch", Package: "minimatch"},
}
