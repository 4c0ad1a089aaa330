package provision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/hashicorp/go-version"

	"github.com/globoracle/globoracle/adapters"
	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// Versions returns the releases of an implementation that its registry offers
// for this host, oldest first, without pre-releases or yanked ones. Without an
// error, there is at least one.
func (c *Cache) Versions(ctx context.Context, spec adapters.Spec) ([]string, error) {
	if spec.Recipe == nil {
		return nil, fmt.Errorf("%s is compiled into globoracle, at version %s only", spec.Name, spec.Pin)
	}
	work, err := os.MkdirTemp("", "globoracle-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	listed, err := installerOf(spec.Recipe).versions(ctx, &job{Ref: registry.Ref{Spec: spec}, work: work, log: c.Log})
	if listed = releases(listed); err == nil && len(listed) == 0 {
		err = errors.New("the registry has none")
	}
	if err != nil {
		return nil, fmt.Errorf("listing the releases of %s: %w", spec.Name, err)
	}
	return listed, nil
}

var releaseSyntax = regexp.MustCompile(`^\d{1,18}(\.\d{1,18})*(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$`)

func releases(listed []string) []string {
	listed = slices.DeleteFunc(listed, func(v string) bool { return !releaseSyntax.MatchString(v) })
	slices.Sort(listed)
	listed = slices.Compact(listed)
	slices.SortStableFunc(listed, func(a, b string) int {
		return version.Must(version.NewVersion(a)).Compare(version.Must(version.NewVersion(b)))
	})
	return listed
}

func (c conda) versions(ctx context.Context, j *job) ([]string, error) {
	search := child.Program{Dir: j.work, MaxOutput: 64 << 20}
	if manager, err := prerequisite("one of them", "micromamba", "mamba", "conda"); err == nil {
		search.Args = []string{manager, "search", "--json", "--override-channels", "--channel", "conda-forge", c.Package}
	} else if python, noPython := findPython(); noPython == nil {
		site := filepath.Join(j.work, "site")
		if err := j.pipInstall(ctx, python, "py-rattler", site, rattlerRequirement); err != nil {
			return nil, err
		}
		search.Args = []string{python, "-c", rattlerScript, "search", j.work, c.Package}
		search.Env = append(os.Environ(), "PYTHONPATH="+site)
	} else {
		return nil, fmt.Errorf("%w, or Python 3.10 or newer with pip", err)
	}
	out, err := child.Succeed(ctx, search)
	if err != nil {
		return nil, err
	}
	return condaVersions(out, c.Package)
}

// condaVersions reads the builds of a package: conda lists them under its name,
// and micromamba under "result".
func condaVersions(out []byte, name string) (listed []string, _ error) {
	type build struct {
		Version string `json:"version"`
	}
	var found struct {
		Result struct {
			Builds []build `json:"pkgs"`
		} `json:"result"`
	}
	var byName map[string][]build
	if json.Unmarshal(out, &byName) != nil {
		if err := json.Unmarshal(out, &found); err != nil {
			return nil, err
		}
	}
	for _, b := range append(found.Result.Builds, byName[name]...) {
		listed = append(listed, b.Version)
	}
	return listed, nil
}

func (c cargo) versions(ctx context.Context, j *job) ([]string, error) {
	return crateVersions(ctx, j, c.Crates[0])
}

func (z zigCrate) versions(ctx context.Context, j *job) ([]string, error) {
	return crateVersions(ctx, j, z.Crate)
}

// crateVersions reads cargo's copy of the crate's index, as no command of cargo
// lists it. "cargo info" brings that copy up to date.
func crateVersions(ctx context.Context, j *job, crate string) (listed []string, _ error) {
	program, err := findCargo()
	if err != nil {
		return nil, err
	}
	if _, err := child.Succeed(ctx, child.Program{Args: []string{program, "info", "--quiet", crate}, Dir: j.work}); err != nil {
		return nil, err
	}
	index, err := newestIndex(crate)
	if err != nil {
		return nil, err
	}
	for field := range bytes.SplitSeq(index, []byte{0}) {
		var entry struct {
			Version string `json:"vers"`
			Yanked  bool   `json:"yanked"`
		}
		if !bytes.HasPrefix(field, []byte("{")) {
			continue
		} else if err := json.Unmarshal(field, &entry); err != nil {
			return nil, fmt.Errorf("reading cargo's index: %w", err)
		} else if !entry.Yanked {
			listed = append(listed, entry.Version)
		}
	}
	return listed, nil
}

// newestIndex chooses among the copies of each mirror that cargo has ever used.
func newestIndex(crate string) ([]byte, error) {
	indexes := cargoRegistry("index")
	copies, _ := fs.Glob(os.DirFS(indexes), "*/.cache/*/*/"+strings.ToLower(crate)) // the pattern is sound
	newest, written := "", time.Time{}
	for _, name := range copies {
		if info, err := os.Stat(filepath.Join(indexes, name)); err == nil && !info.ModTime().Before(written) {
			newest, written = name, info.ModTime()
		}
	}
	if newest == "" {
		return nil, fmt.Errorf("cargo left no index of %s in %s", crate, indexes)
	}
	return os.ReadFile(filepath.Join(indexes, newest))
}

var pipVersions = regexp.MustCompile(`(?m)^Available versions: (.*?)\r?$`)

func (p pip) versions(ctx context.Context, j *job) ([]string, error) {
	python, err := findPython()
	if err != nil {
		return nil, err
	}
	args := []string{python, "-m", "pip", "index", "versions", "--no-input", p.Package}
	out, err := child.Succeed(ctx, child.Program{Args: args, Dir: j.work, Env: append(os.Environ(), "PIP_QUIET=0")})
	if err != nil {
		return nil, err
	}
	found := pipVersions.FindSubmatch(out)
	if found == nil {
		return nil, errors.New(`"pip index versions" printed no list`)
	}
	return strings.Split(string(found[1]), ", "), nil
}

func (n npm) versions(ctx context.Context, j *job) (listed []string, _ error) {
	manager, err := prerequisite("Node.js 20 or newer, with npm", "npm")
	if err != nil {
		return nil, err
	}
	out, err := child.Succeed(ctx, child.Program{Args: []string{manager, "view", "--json", n.Package, "versions"}, Dir: j.work})
	if err != nil {
		return nil, err
	}
	var only string // npm prints a list of one bare
	if json.Unmarshal(out, &only) == nil {
		return []string{only}, nil
	}
	err = json.Unmarshal(out, &listed)
	return listed, err
}
