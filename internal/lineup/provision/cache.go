// Package provision installs implementations into the user's cache, without
// root, and finds them there again.
package provision

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// Cache is a folder of installed implementations, one subfolder each.
type Cache struct {
	Dir string
	// Log is told of each step of an installation.
	Log io.Writer

	once    sync.Once
	running chan struct{}
}

// DefaultDir returns GLOBORACLE_CACHE, or else a folder in the user's cache.
func DefaultDir() (string, error) {
	if dir := os.Getenv("GLOBORACLE_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder; set GLOBORACLE_CACHE: %w", err)
	}
	return filepath.Join(dir, "globoracle"), nil
}

// folder is named for the recipe and the adapter's sources too, so that a new
// release never runs the adapter of an old one.
func (c *Cache) folder(ref registry.Ref) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%#v", ref.Recipe)
	if ref.Checkout != "" {
		path, _ := filepath.Abs(ref.Checkout) // without a working folder, the build fails
		fmt.Fprint(hash, path)
	}
	for name, data := range installerOf(ref.Recipe).sources() {
		fmt.Fprintf(hash, "%s %d %s", name, len(data), data)
	}
	return filepath.Join(c.Dir, fmt.Sprintf("%s-%s-%x", ref.Name, ref.Version, hash.Sum(nil)[:4]))
}

// ErrNotInstalled marks an implementation that setup has not installed.
var ErrNotInstalled = errors.New("not installed")

// Find returns an installed implementation, once its files are seen to be intact.
func (c *Cache) Find(ref registry.Ref) (*Installed, error) {
	installed, err := readInstalled(c.folder(ref))
	switch {
	case errors.Is(err, ErrNotInstalled):
		return nil, fmt.Errorf("%s %s is %w; run: globoracle setup %s", ref.Name, ref.Version, err, ref)
	case err != nil:
		return nil, fmt.Errorf("the cached %s %s is damaged (%w); to repair it, run: globoracle setup %s", ref.Name, ref.Version, err, ref)
	}
	return installed, nil
}

// Install makes sure that an implementation is installed and intact. Several
// processes may call it at once. One that is interrupted leaves nothing that
// Find takes for whole, and the next goes on from its downloads and builds.
func (c *Cache) Install(ctx context.Context, ref registry.Ref) (*Installed, error) {
	return c.ensure(ctx, ref, c.folder(ref), installerOf(ref.Recipe).install)
}

// ensure fills a folder, unless it is whole already.
func (c *Cache) ensure(ctx context.Context, ref registry.Ref, dir string, fill filler) (*Installed, error) {
	if installed, err := readInstalled(dir); err == nil {
		return installed, nil
	}
	j := &job{Ref: ref, cache: c, dir: dir, work: filepath.Join(dir, "work"), progress: filepath.Join(dir, "progress")}
	lock, err := j.lock(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot write to the cache (GLOBORACLE_CACHE chooses its place): %w", err))
	}
	defer lock.Close()
	if installed, err := readInstalled(dir); err == nil {
		return installed, nil
	}
	if err := j.attempt(ctx, fill); err != nil {
		return nil, fmt.Errorf("installing %s %s: %w", ref.Name, ref.Version, err)
	}
	return readInstalled(dir)
}

// errand runs a job that leaves nothing of its own in the cache.
func (c *Cache) errand(run func(*job) error) error {
	work, err := os.MkdirTemp("", "globoracle-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	return run(&job{cache: c, work: work, progress: work})
}

// stepsAtOnce is low, as a compiler or an unpacker takes every core by itself.
const stepsAtOnce = 3

// turns holds a token for each step that is running.
func (c *Cache) turns() chan struct{} {
	c.once.Do(func() { c.running = make(chan struct{}, stepsAtOnce) })
	return c.running
}
