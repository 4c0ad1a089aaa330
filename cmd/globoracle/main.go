// Command globoracle replays a glob and gitignore corpus against the real references.
package main

import (
	"os"

	"github.com/globoracle/globoracle/internal/cli"
)

func main() { os.Exit(cli.Main()) }
