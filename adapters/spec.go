// Package adapters describes the implementations that globoracle knows. Each
// has a folder below with its Spec, and with any source and lock file in another
// language, which are embedded here.
package adapters

import (
	"embed"
	"io"

	"github.com/globoracle/globoracle/oracles"
)

// Sources holds the adapters' files in other languages, by folder. The folder
// "process" has the protocol code that they share.
//
//go:embed */Cargo.toml */Cargo.lock */*.rs
//go:embed */requirements.txt */*.py
//go:embed */package.json */package-lock.json */*.mjs
var Sources embed.FS

// Spec is one implementation: what it is, and how it is installed and started.
type Spec struct {
	Name  string
	Pin   string
	About string // what it is, in a few words
	// Oracle is set if it can be asked as an oracle.
	Oracle oracles.Oracle
	// SortsPaths says that it returns matching paths in an order of its own.
	SortsPaths bool

	// Recipe is nil for a library that is compiled into this program.
	Recipe Recipe
	// Serve, if set, speaks the adapter protocol in a child of this program.
	// library is the file that the Recipe built, if there is one.
	Serve func(in io.Reader, out io.Writer, version, library string) error
}

// Recipe says where an implementation comes from. It is data; the types below
// are all that there are.
type Recipe interface{ recipe() }

// Conda is a program from a conda-forge package of the same name.
type Conda struct{ Package string }

// ZigCrate is a shared library built from the Zig sources in a Rust crate.
type ZigCrate struct {
	Crate   string
	SHA256  string // of the pinned version's archive
	Options []string
}

// Cargo is a Rust program in a folder of Sources, whose package is named
// "adapter". Crates are its dependencies that have the implementation's version.
type Cargo struct {
	Folder string
	Crates []string
	// Features lists values for --features, best first. The pin builds with the
	// first, and another version with the first that compiles.
	Features []string
}

// Pip is main.py in a folder of Sources, with a requirements.txt that locks
// Package and all that it needs.
type Pip struct{ Folder, Package string }

// Npm is main.mjs in a folder of Sources, with a package.json and a
// package-lock.json that lock Package.
type Npm struct{ Folder, Package string }

func (Conda) recipe()    {}
func (ZigCrate) recipe() {}
func (Cargo) recipe()    {}
func (Pip) recipe()      {}
func (Npm) recipe()      {}
