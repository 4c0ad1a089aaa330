package ripgrep_test

import (
	"fmt"

	"github.com/globoracle/globoracle/adapters/ripgrep"
)

// Package live opens the subject by this name.
func Example() {
	fmt.Println(ripgrep.Spec.Name)
	// Output: ripgrep
}
