// Package registry lists the implementations that globoracle knows by name.
package registry

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/adapters/doublestar"
	"github.com/globoracle/globoracle/adapters/fastglob"
	"github.com/globoracle/globoracle/adapters/git"
	"github.com/globoracle/globoracle/adapters/gogit"
	"github.com/globoracle/globoracle/adapters/zlob"
	"github.com/globoracle/globoracle/internal/text"
)

// All returns every implementation, the oracles first.
func All() []adapters.Spec {
	return []adapters.Spec{
		git.Spec,
		zlob.Spec,
		fastglob.Spec,
		gogit.Spec,
		doublestar.Spec,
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
}

// A version becomes part of a folder's name and of a package manager's arguments.
var versionSyntax = regexp.MustCompile(`^[0-9][0-9A-Za-z.+-]*$`)

// Parse reads NAME or NAME@VERSION.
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
		if !versionSyntax.MatchString(version) {
			return Ref{}, fmt.Errorf("%q is not a version; write one such as %s@%s", version, name, ref.Pin)
		}
		return Ref{Spec: ref.Spec, Version: version, Explicit: true}, nil
	}
	return Ref{}, text.Unknown("implementation", name, names)
}

// String is the word that Parse reads, and the implementation's name in a report.
func (r Ref) String() string {
	if r.Explicit {
		return r.Name + "@" + r.Version
	}
	return r.Name
}
