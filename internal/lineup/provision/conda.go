package provision

import (
	"context"
	_ "embed"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/base/child"
)

const rattlerRequirement = "py-rattler==0.30.0"

//go:embed conda.py
var rattlerScript string

type conda adapters.CondaProgram

func (conda) sources() iter.Seq2[string, []byte] { return embedded() }

// install leaves the checking of each package against the channel's hashes to the solver.
func (c conda) install(ctx context.Context, j *job) (*Installed, error) {
	prefix, spec := filepath.Join(j.dir, "env"), c.Package+"=="+j.Version
	manager, err := prerequisite("one of them", "micromamba", "mamba", "conda")
	if err == nil {
		err = j.step(ctx, "installing from conda-forge with "+filepath.Base(manager), child.Program{
			Args: []string{manager, "create", "--quiet", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", spec},
			Env:  append(os.Environ(), "CONDA_PKGS_DIRS="+filepath.Join(j.work, "packages"), "CONDA_REGISTER_ENVS=false"),
		})
	} else if python, noPython := findPython(); noPython == nil {
		err = installWithRattler(ctx, j, python, prefix, spec)
	} else {
		err = fmt.Errorf("%w, or Python 3.10 or newer with pip", err)
	}
	if err != nil {
		return nil, err
	}
	if runtime.GOOS == "windows" {
		prefix = filepath.Join(prefix, "Library")
	}
	program, err := exec.LookPath(filepath.Join(prefix, "bin", c.Program))
	return &Installed{Artifact: program}, err
}

func installWithRattler(ctx context.Context, j *job, python, prefix, spec string) error {
	site := filepath.Join(j.work, "site")
	if err := j.pipInstall(ctx, python, "py-rattler", site, rattlerRequirement); err != nil {
		return err
	}
	return j.step(ctx, "installing from conda-forge with py-rattler", child.Program{
		Args: []string{python, "-c", rattlerScript, "create", filepath.Join(j.work, "packages"), prefix, spec},
		Env:  append(os.Environ(), "PYTHONPATH="+site),
	})
}
