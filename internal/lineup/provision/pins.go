package provision

import (
	"context"
	"os/exec"
	"path/filepath"
	"runtime"
)

// The toolchains that are fetched.
const (
	pinnedRust    = "1.95.0"
	pinnedGCC     = "15.3.0"
	pinnedNode    = "24.16.0"
	pinnedPython  = "3.13.16"
	pinnedRattler = "0.30.0"
	usualZig      = "0.16.0" // each release of a Zig library names its own
)

// The host's toolchains that serve.
const (
	hostRust      = ">= 1.85" // for the edition of 2024
	hostNode      = ">= 20"
	adapterPython = ">= 3.11"
	fetcherPython = ">= 3.10" // enough to fetch Zig and to run py-rattler
)

func rustToolchain() toolchain {
	specs := []string{"rust==" + pinnedRust}
	if runtime.GOOS == "linux" {
		specs = append(specs, "gcc=="+pinnedGCC)
	}
	return toolchain{"rust", pinnedRust, "conda-forge, with its C compiler: about 400 MB, and 1.8 GB on disk", fromConda("cargo", specs...)}
}

func nodeToolchain() toolchain {
	return toolchain{"node", pinnedNode, "conda-forge: about 50 MB, and 200 MB on disk", fromConda("node", "nodejs=="+pinnedNode)}
}

func pythonToolchain() toolchain {
	return toolchain{"python", pinnedPython, "conda-forge: about 50 MB, and 200 MB on disk", fromConda("python", "python=="+pinnedPython, "pip")}
}

// zigToolchain is its makers' build.
func zigToolchain(version string) toolchain {
	return toolchain{"zig", version, "PyPI: about 100 MB, and 400 MB on disk", fromPyPI("ziglang", "ziglang/zig")}
}

func rattlerToolchain() toolchain {
	return toolchain{"py-rattler", pinnedRattler, "PyPI: about 30 MB, and 90 MB on disk", fromPyPI("py-rattler", "rattler/__init__.py")}
}

func fromConda(program string, specs ...string) func(context.Context, *job) (string, error) {
	return func(ctx context.Context, j *job) (string, error) { return j.condaCreate(ctx, program, specs...) }
}

func fromPyPI(name, file string) func(context.Context, *job) (string, error) {
	return func(ctx context.Context, j *job) (string, error) {
		python, err := j.python(ctx, fetcherPython)
		if err != nil {
			return "", err
		}
		site := filepath.Join(j.dir, "site")
		return filepath.Join(site, file), j.pipInstall(ctx, python, name, site, "--no-compile", name+"=="+j.Version)
	}
}

func cargoNeed() need { return need{"cargo", []string{"--version"}, hostRust} }

// cargo returns a cargo that need only download.
func (j *job) cargo(ctx context.Context) (tool, error) {
	return j.obtain(ctx, rustToolchain(), cargoNeed())
}

// rust returns a cargo that can build. Only on Linux can its linker be fetched.
func (j *job) rust(ctx context.Context) (tool, error) {
	needs := []need{cargoNeed(), {"rustc", []string{"--version"}, hostRust}}
	if runtime.GOOS == "linux" {
		needs = append(needs, need{program: "cc"})
	}
	return j.obtain(ctx, rustToolchain(), needs...)
}

// node returns a Node.js that has npm beside it.
func (j *job) node(ctx context.Context) (tool, error) {
	return j.obtain(ctx, nodeToolchain(), need{"node", []string{"--version"}, hostNode}, need{program: "npm"})
}

// python returns a Python that has pip.
func (j *job) python(ctx context.Context, constraint string) (tool, error) {
	return j.obtain(ctx, pythonToolchain(), pythonNeed(constraint))
}

func pythonNeed(constraint string) need {
	n := need{"python3", []string{"-c", "import pip, sys; print(sys.version)"}, constraint}
	if _, err := exec.LookPath(n.program); err != nil {
		if _, err := exec.LookPath("python"); err == nil {
			n.program = "python"
		}
	}
	return n
}

// zig returns a Zig of a version's series, as each series breaks the one before.
func (j *job) zig(ctx context.Context, version string) (tool, error) {
	return j.obtain(ctx, zigToolchain(version), need{"zig", []string{"version"}, "~> " + version})
}
