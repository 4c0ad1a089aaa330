// Package provision installs implementations into the user's cache, without
// root, and finds them there again.
package provision

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// Cache is a folder of installed implementations, one subfolder each.
type Cache struct {
	Dir string
	// Log is told of each step of an installation.
	Log io.Writer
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
// processes may call it at once, and one that is interrupted leaves nothing
// that Find takes for whole.
func (c *Cache) Install(ctx context.Context, ref registry.Ref) (*Installed, error) {
	if installed, err := c.Find(ref); err == nil {
		return installed, nil
	}
	j := &job{Ref: ref, dir: c.folder(ref), log: c.Log}
	j.work = filepath.Join(j.dir, "work")
	lock, err := j.lock(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot write to the cache (GLOBORACLE_CACHE chooses its place): %w", err)
	}
	defer lock.Close()
	if installed, err := c.Find(ref); err == nil {
		return installed, nil
	}
	if err := j.install(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("installing %s %s: %w", ref.Name, ref.Version, err), os.RemoveAll(j.dir))
	}
	return c.Find(ref)
}

func (j *job) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(j.dir), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(j.dir + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		j.say("waiting for another setup")
		_, err = lock.TryLockContext(ctx, 200*time.Millisecond)
	}
	return lock, err
}

// install builds in place, as a conda environment cannot be moved.
func (j *job) install(ctx context.Context) error {
	if err := os.Remove(filepath.Join(j.dir, installedName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.RemoveAll(j.dir); err != nil {
		return err
	}
	if err := os.MkdirAll(j.work, 0o755); err != nil {
		return err
	}
	installed, err := installerOf(j.Recipe).install(ctx, j)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(j.work); err != nil {
		return err
	}
	j.say("installed")
	return installed.write(j.dir)
}
