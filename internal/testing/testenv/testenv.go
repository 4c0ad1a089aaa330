// Package testenv gives tests the real implementations, and the real corpora
// where they are at hand.
package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/provision"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/live"
	"github.com/globoracle/globoracle/oracles"
)

// Main is the TestMain of a package whose tests open built-in adapters, which
// run as children of the test binary.
func Main(m *testing.M) {
	live.Serve()
	m.Run()
}

// Missing skips a test that lacks something, and under CI=true fails it.
func Missing(tb testing.TB, why any) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatal(why)
	}
	tb.Skip(why)
}

// Oracle opens NAME or NAME@VERSION as an oracle, until the test ends.
func Oracle(tb testing.TB, word string, options lineup.Options) *oracles.Implementation {
	tb.Helper()
	return open(tb, lineup.Oracle, word, options)
}

// Subject opens NAME or NAME@VERSION as a subject, until the test ends.
func Subject(tb testing.TB, word string) *oracles.Implementation {
	tb.Helper()
	return open(tb, lineup.Subject, word, lineup.Options{})
}

func open(tb testing.TB, choose func(registry.Registry, string) (lineup.Choice, error), word string, options lineup.Options) *oracles.Implementation {
	tb.Helper()
	choice, err := choose(registry.All(), word)
	if err != nil {
		tb.Fatal(err)
	}
	l, err := lineup.New(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(l.Close)
	m := l.Open(tb.Context(), choice)[0]
	if m.Fault != nil {
		tb.Fatal(m.Fault)
	} else if m.Unavailable != nil {
		Missing(tb, m.Unavailable)
	}
	return m
}

// CacheDir returns the cache that scripts/test has filled.
func CacheDir(tb testing.TB) string {
	tb.Helper()
	dir, err := provision.DefaultDir()
	if err != nil {
		tb.Fatal(err)
	}
	return dir
}

// Shared returns a path below GLOBORACLE_SHARED, a folder of outside corpora
// that are not part of this project. Without it, the test is skipped.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("GLOBORACLE_SHARED")
	if dir == "" {
		tb.Skip("GLOBORACLE_SHARED is not set")
	}
	return filepath.Join(dir, name)
}
