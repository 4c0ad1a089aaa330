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
