package provision

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// cargoRegistry returns a folder of what cargo has downloaded.
func cargoRegistry(name string) string {
	home, _ := os.UserHomeDir() // without one, CARGO_HOME is set or cargo has failed
	return filepath.Join(cmp.Or(os.Getenv("CARGO_HOME"), filepath.Join(home, ".cargo")), "registry", name)
}

// crateVersions reads cargo's copy of the crate's index, as no command of cargo
// lists it. "cargo info" brings that copy up to date.
func crateVersions(ctx context.Context, j *job, crate string) (listed []string, _ error) {
	cargo, err := j.cargo(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := j.output(ctx, cargo.command("info", "--quiet", crate)); err != nil {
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
