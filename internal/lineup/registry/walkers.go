package registry

import (
	"github.com/globoracle/globoracle/adapters/dulwich"
	"github.com/globoracle/globoracle/adapters/fd"
	"github.com/globoracle/globoracle/adapters/gogit"
	"github.com/globoracle/globoracle/adapters/jj"
	"github.com/globoracle/globoracle/adapters/libgit2"
	"github.com/globoracle/globoracle/adapters/nodeignore"
	"github.com/globoracle/globoracle/adapters/pathspec"
	"github.com/globoracle/globoracle/adapters/rg"
	"github.com/globoracle/globoracle/adapters/ripgrep"
	"github.com/globoracle/globoracle/adapters/ruff"
)

// walkers are the subjects that read ignore rules.
func walkers() Registry {
	return Registry{
		gogit.Spec, ripgrep.Spec, libgit2.Spec, pathspec.Spec, nodeignore.Spec,
		dulwich.Spec, rg.Spec, fd.Spec, ruff.Spec, jj.Spec,
	}
}
