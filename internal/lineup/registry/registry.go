// Package registry lists the implementations that globoracle knows by name.
package registry

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/adapters/doublestar"
	"github.com/globoracle/globoracle/adapters/fastglob"
	"github.com/globoracle/globoracle/adapters/ferralk"
	"github.com/globoracle/globoracle/adapters/git"
	"github.com/globoracle/globoracle/adapters/globset"
	"github.com/globoracle/globoracle/adapters/gogit"
	"github.com/globoracle/globoracle/adapters/libgit2"
	"github.com/globoracle/globoracle/adapters/nodeignore"
	"github.com/globoracle/globoracle/adapters/pathspec"
	"github.com/globoracle/globoracle/adapters/picomatch"
	"github.com/globoracle/globoracle/adapters/ripgrep"
	"github.com/globoracle/globoracle/adapters/zlob"
	"github.com/globoracle/globoracle/internal/base/text"
)

// All returns every implementation, the oracles first.
func All() []adapters.Spec {
	return []adapters.Spec{
		git.Spec,
		zlob.Spec,
		fastglob.Spec,
		ferralk.Spec,
		gogit.Spec,
		ripgrep.Spec,
		libgit2.Spec,
		pathspec.Spec,
		nodeignore.Spec,
		doublestar.Spec,
		globset.Spec,
		picomatch.Spec,
	}
}

// Oracles returns the three oracles at their pins.
func Oracles() []Ref {
	return slices.DeleteFunc(pinned(), func(ref Ref) bool { return ref.Oracle == "" })
}

// Subjects returns the implementations that are not oracles, at their pins.
func Subjects() []Ref {
	return slices.DeleteFunc(pinned(), func(ref Ref) bool { return ref.Oracle != "" })
}

func pinned() []Ref {
	var refs []Ref
	for _, spec := range All() {
		refs = append(refs, Ref{Spec: spec, Version: spec.Pin})
	}
	return refs
}

// Ref is an implementation at one version.
type Ref struct {
	adapters.Spec
	Version string
	// Explicit says that the user named the version, so no other will do.
	Explicit bool
	// Checkout is a folder with the sources to build, as the user wrote it.
	// Version is then "local".
	Checkout string
}

// A version becomes part of a folder's name and of a package manager's arguments.
var versionSyntax = regexp.MustCompile(`^[0-9][0-9A-Za-z.+-]*$`)

// Parse reads NAME, NAME@VERSION or NAME@PATH.
func Parse(word string) (Ref, error) {
	name, version, explicit := strings.Cut(word, "@")
	var names []string
	for _, ref := range pinned() {
		if names = append(names, ref.Name); ref.Name != name {
			continue
		}
		if !explicit {
			return ref, nil
		}
		if strings.HasPrefix(version, ".") || filepath.IsAbs(version) {
			return checkout(ref.Spec, version)
		}
		if !versionSyntax.MatchString(version) {
			return Ref{}, fmt.Errorf("%q is not a version; write one such as %s@%s", version, name, ref.Pin)
		}
		return Ref{Spec: ref.Spec, Version: version, Explicit: true}, nil
	}
	return Ref{}, text.Unknown("implementation", name, names)
}

func checkout(spec adapters.Spec, path string) (Ref, error) {
	if _, isRust := spec.Recipe.(adapters.Cargo); !isRust {
		return Ref{}, fmt.Errorf("%s cannot be built from a checkout, as only Rust crates can; write a version such as %s@%s", spec.Name, spec.Name, spec.Pin)
	}
	if _, err := os.Stat(filepath.Join(path, "Cargo.toml")); err != nil {
		return Ref{}, fmt.Errorf("%q is no checkout of %s: %w", path, spec.Name, err)
	}
	return Ref{Spec: spec, Version: "local", Explicit: true, Checkout: path}, nil
}

// String is the word that Parse reads, and the implementation's name in a report.
func (r Ref) String() string {
	if r.Explicit {
		return r.Name + "@" + cmp.Or(r.Checkout, r.Version)
	}
	return r.Name
}
