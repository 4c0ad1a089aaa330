package provision

import (
	"context"
	"fmt"
	"iter"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/base/child"
)

type pip adapters.Pip

func (p pip) sources() iter.Seq2[string, []byte] { return embedded(p.Folder+"/*", "process/*.py") }

// install has pip check each wheel: against requirements.txt at the pin, and
// against the index at any other version.
func (p pip) install(ctx context.Context, j *job) (*Installed, error) {
	python, err := findPython()
	if err != nil {
		return nil, err
	}
	installed, err := interpreter(ctx, python, "-c", "import os, sys; print(os.path.realpath(sys.executable))")
	if err != nil {
		return nil, err
	}
	// Side by side, the adapter finds the packages and protocol.py by itself.
	installed.Artifact = filepath.Join(j.dir, "adapter")
	for name, data := range p.sources() {
		if err := writeFile(filepath.Join(installed.Artifact, path.Base(name)), data); err != nil {
			return nil, err
		}
	}
	args := []string{"--no-compile", p.Package + "==" + j.Version}
	if j.Version == j.Pin {
		args = []string{"--no-compile", "--require-hashes", "--requirement", filepath.Join(installed.Artifact, "requirements.txt")}
	}
	// -S hides the user's own packages, and -B keeps the folder as it was hashed.
	installed.Command = append(installed.Command, "-S", "-B", filepath.Join(installed.Artifact, "main.py"))
	return installed, j.pipInstall(ctx, python, p.Package, installed.Artifact, args...)
}

type npm adapters.Npm

func (n npm) sources() iter.Seq2[string, []byte] { return embedded(n.Folder+"/*", "process/*.mjs") }

// install has npm check each package: against the lock file at the pin, and
// against the registry at any other version. No package's script runs.
func (n npm) install(ctx context.Context, j *job) (*Installed, error) {
	const wanted = "Node.js 20 or newer, with npm"
	node, err := prerequisite(wanted, "node")
	if err != nil {
		return nil, err
	}
	manager, err := prerequisite(wanted, "npm")
	if err != nil {
		return nil, err
	}
	installed, err := interpreter(ctx, node, "--print", "process.execPath")
	if err != nil {
		return nil, err
	}
	installed.Artifact = filepath.Join(j.dir, "adapter")
	if err := unpack(n, installed.Artifact); err != nil {
		return nil, err
	}
	args := []string{manager, "install", "--save-exact", n.Package + "@" + j.Version}
	if j.Version == j.Pin {
		args = []string{manager, "ci"}
	}
	project := filepath.Join(installed.Artifact, n.Folder)
	installed.Command = append(installed.Command, filepath.Join(project, "main.mjs"))
	return installed, j.step(ctx, "fetching "+n.Package+" with npm", child.Program{
		Args: append(args, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "error"), Dir: project,
	})
}

// interpreter starts an Installed with the real program behind one on PATH,
// which args make it print. That on PATH may be a version manager's shim, and
// those do not work in the neutral environment that an adapter gets.
func interpreter(ctx context.Context, args ...string) (*Installed, error) {
	out, err := child.Succeed(ctx, child.Program{Args: args})
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", args[0], err)
	}
	program := strings.TrimSpace(string(out))
	version, err := interpreterVersion(ctx, program)
	return &Installed{Command: []string{program}, Interpreter: version}, err
}

func interpreterVersion(ctx context.Context, program string) (string, error) {
	if _, err := os.Stat(program); err != nil {
		return "", fmt.Errorf("its interpreter %s is gone", program)
	}
	out, err := child.Succeed(ctx, child.Program{Args: []string{program, "--version"}, Timeout: time.Minute})
	if err != nil {
		return "", fmt.Errorf("its interpreter %s does not run (%w)", program, err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (in *Installed) checkInterpreter() error {
	if in.Interpreter == "" || len(in.Command) == 0 {
		return nil
	}
	version, err := interpreterVersion(context.Background(), in.Command[0])
	if err == nil && version != in.Interpreter {
		err = fmt.Errorf("its interpreter %s has changed from %s to %s", in.Command[0], in.Interpreter, version)
	}
	return err
}
