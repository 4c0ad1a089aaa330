// Equip fetches the toolchains that tests run by themselves, where the host
// lacks them, and prints a PATH that has them.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/globoracle/globoracle/internal/lineup/provision"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "equip:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := provision.DefaultDir()
	if err != nil {
		return err
	}
	cache := provision.Cache{Dir: dir, Log: os.Stderr}
	err = cache.Equip(ctx)
	fmt.Println(cache.Path()) // with those that could be had
	return err
}
