package provision

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/base/child"
)

type zigCrate adapters.ZigCrate

func (zigCrate) sources() iter.Seq2[string, []byte] { return embedded() }

func (z zigCrate) install(ctx context.Context, j *job) (*Installed, error) {
	extension, ok := map[string]string{"linux": ".so", "darwin": ".dylib"}[runtime.GOOS]
	if !ok {
		return nil, errors.New("it is built only on Linux and macOS")
	}
	archive, err := z.fetch(ctx, j)
	if err != nil {
		return nil, err
	}
	if err := extract(archive, j.work); err != nil {
		return nil, fmt.Errorf("unpacking %s: %w", archive, err)
	}
	source, out := filepath.Join(j.work, z.Crate+"-"+j.Version), filepath.Join(j.work, "out")
	zig, err := findZig(ctx, j, source)
	if err != nil {
		return nil, err
	}
	args := append([]string{zig, "build", "--cache-dir", filepath.Join(j.work, "cache"), "--global-cache-dir", filepath.Join(j.work, "global"), "--prefix", out}, z.Options...)
	if err := j.step(ctx, "building with Zig, which takes a minute or two", child.Program{Args: args, Dir: source}); err != nil {
		return nil, err
	}
	name := "lib" + z.Crate + extension
	built, err := filepath.EvalSymlinks(filepath.Join(out, "lib", name))
	if err != nil {
		return nil, err
	}
	kept := filepath.Join(j.dir, name)
	return &Installed{Artifact: kept}, os.Rename(built, kept)
}

// fetch has cargo download the crate, so that its mirrors and proxies apply.
// Cargo checks it against the registry's index; the pin is checked here too.
func (z zigCrate) fetch(ctx context.Context, j *job) (string, error) {
	program, err := findCargo()
	if err != nil {
		return "", err
	}
	if err := j.step(ctx, "fetching the sources with cargo", child.Program{Args: []string{program, "info", "--quiet", z.Crate + "@" + j.Version}}); err != nil {
		return "", err
	}
	downloads := cargoRegistry("cache")
	registries, _ := os.ReadDir(downloads) // none is reported below
	err = fmt.Errorf("cargo left no %s-%s.crate in %s", z.Crate, j.Version, downloads)
	for _, registry := range registries {
		archive := filepath.Join(downloads, registry.Name(), z.Crate+"-"+j.Version+".crate")
		hash, missing := hashFile(archive)
		if missing != nil {
			continue
		}
		if hash == z.SHA256 || j.Version != j.Pin {
			return archive, nil
		}
		err = fmt.Errorf("%s has the SHA-256 %s, and the pin is %s", archive, hash, z.SHA256)
	}
	return "", err
}

func extract(archive, dir string) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for entries := tar.NewReader(unzipped); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg || !filepath.IsLocal(header.Name) {
			continue
		}
		data, err := io.ReadAll(entries)
		if err == nil {
			err = writeFile(filepath.Join(dir, header.Name), data)
		}
		if err != nil {
			return err
		}
	}
}

var zigRequirement = regexp.MustCompile(`\.minimum_zig_version\s*=\s*"((\d+\.\d+\.)\d+)`)

// findZig returns a Zig of the series that the sources name, as each series
// breaks the one before: from PATH, or else its makers' build from PyPI.
func findZig(ctx context.Context, j *job, source string) (string, error) {
	manifest, err := os.ReadFile(filepath.Join(source, "build.zig.zon"))
	if err != nil {
		return "", err
	}
	found := zigRequirement.FindStringSubmatch(string(manifest))
	if found == nil {
		return "", errors.New("build.zig.zon names no Zig version")
	}
	version, series := found[1], found[2]
	if zig, err := exec.LookPath("zig"); err == nil {
		if out, err := child.Succeed(ctx, child.Program{Args: []string{zig, "version"}}); err == nil && strings.HasPrefix(string(out), series) {
			return zig, nil
		}
	}
	python, err := findPython()
	if err != nil {
		return "", fmt.Errorf("%w, or put Zig %s on PATH", err, version)
	}
	site := filepath.Join(j.work, "site")
	return filepath.Join(site, "ziglang", "zig"), j.pipInstall(ctx, python, "Zig "+version, site, "ziglang=="+version)
}
