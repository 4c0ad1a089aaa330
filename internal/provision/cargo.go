package provision

import (
	"context"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/child"
)

type cargo adapters.Cargo

func (c cargo) sources() iter.Seq2[string, []byte] {
	return embedded(c.Folder+"/*", "process/*.rs")
}

// install leaves the checking of each crate to cargo: against the lock file at
// the pin, and against the registry's index at any other version.
func (c cargo) install(ctx context.Context, j *job) (*Installed, error) {
	program, err := findCargo()
	if err != nil {
		return nil, err
	}
	if err := unpack(c, j.work); err != nil {
		return nil, err
	}
	project, target := filepath.Join(j.work, c.Folder), filepath.Join(j.work, "target")
	args := []string{program, "build", "--quiet", "--release", "--target-dir", target}
	if j.Version == j.Pin {
		args = append(args, "--locked")
	} else if err := c.repin(filepath.Join(project, "Cargo.toml"), j.Version); err != nil {
		return nil, err
	}
	if err := j.step(ctx, "building with cargo", child.Program{Args: args, Dir: project}); err != nil {
		return nil, err
	}
	built, err := exec.LookPath(filepath.Join(target, "release", "adapter"))
	if err != nil {
		return nil, err
	}
	kept := filepath.Join(j.dir, filepath.Base(built))
	return &Installed{Command: []string{kept}, Artifact: kept}, os.Rename(built, kept)
}

func (c cargo) repin(manifest, version string) error {
	data, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	for _, crate := range c.Crates {
		requirement := regexp.MustCompile(`(?m)^(` + regexp.QuoteMeta(crate) + ` = [^"]*")=[^"]*`)
		data = requirement.ReplaceAll(data, []byte("${1}="+version))
	}
	return writeFile(manifest, data)
}
