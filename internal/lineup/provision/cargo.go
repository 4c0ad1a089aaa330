package provision

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/base/child"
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
	b := cargoBuild{cargo: c, job: j, program: program, project: filepath.Join(j.work, c.Folder), target: filepath.Join(j.work, "target")}
	installed, started := new(Installed), time.Now()
	if err := b.run(ctx); err != nil {
		return nil, err
	}
	output := filepath.Join(b.target, "release", "adapter")
	if j.Checkout != "" {
		if installed.Inputs, err = hashInputs(output+".d", j.work, started); err != nil {
			return nil, err
		}
	}
	built, err := exec.LookPath(output)
	if err != nil {
		return nil, err
	}
	installed.Artifact = filepath.Join(j.dir, filepath.Base(built))
	installed.Command = []string{installed.Artifact}
	return installed, os.Rename(built, installed.Artifact)
}

// cargoBuild is an adapter's project, unpacked.
type cargoBuild struct {
	cargo
	job                      *job
	program, project, target string
}

func (b cargoBuild) run(ctx context.Context) error {
	features := b.Features
	if len(features) == 0 {
		features = []string{""}
	}
	if b.job.Version == b.job.Pin {
		return b.compile(ctx, features[0], "--locked")
	}
	if err := b.repin(ctx); err != nil {
		return err
	}
	// Fetching first keeps a network fault from passing for a missing feature.
	err := b.job.step(ctx, "fetching with cargo", child.Program{Args: []string{b.program, "fetch", "--quiet"}, Dir: b.project})
	if err != nil {
		return err
	}
	for _, set := range features {
		if err = b.compile(ctx, set); err == nil || ctx.Err() != nil {
			break
		}
	}
	return err
}

// compile lets the compiler judge whether it is new enough: a crate's
// rust-version is often later than what it needs.
func (b cargoBuild) compile(ctx context.Context, features string, more ...string) error {
	args := []string{b.program, "build", "--quiet", "--release", "--ignore-rust-version", "--target-dir", b.target, "--features", features}
	return b.job.step(ctx, "building with cargo", child.Program{Args: append(args, more...), Dir: b.project})
}

// repin points the manifest at the job's version or checkout.
func (b cargoBuild) repin(ctx context.Context) error {
	version, folders := b.job.Version, map[string]string{}
	if b.job.Checkout != "" {
		var err error
		if version, folders, err = b.findCrates(ctx); err != nil {
			return err
		}
	}
	manifest := filepath.Join(b.project, "Cargo.toml")
	data, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	for _, crate := range b.Crates {
		line := fmt.Sprintf("%s = %q", crate, "="+version)
		if folder, ok := folders[crate]; ok {
			line = fmt.Sprintf("%s = { path = %q }", crate, folder)
		}
		data = regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(crate)+` = .*`).ReplaceAllLiteral(data, []byte(line))
	}
	return writeFile(manifest, data)
}

// cargoRegistry returns a folder of what cargo has downloaded.
func cargoRegistry(name string) string {
	home, _ := os.UserHomeDir() // without one, CARGO_HOME is set or cargo has failed
	return filepath.Join(cmp.Or(os.Getenv("CARGO_HOME"), filepath.Join(home, ".cargo")), "registry", name)
}
