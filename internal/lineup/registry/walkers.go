package registry

import (
	"github.com/globoracle/globoracle/adapters/gogit"
	"github.com/globoracle/globoracle/adapters/libgit2"
	"github.com/globoracle/globoracle/adapters/nodeignore"
	"github.com/globoracle/globoracle/adapters/pathspec"
	"github.com/globoracle/globoracle/adapters/ripgrep"
)

// walkers are the subjects that read ignore rules.
func walkers() Registry {
	return Registry{gogit.Spec, ripgrep.Spec, libgit2.Spec, pathspec.Spec, nodeignore.Spec}
}
