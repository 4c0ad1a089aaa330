package vectors

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

const (
	registryName      = "registry.json"
	conditionalSuffix = "_conditional"
)

// Registry is the vocabulary of check ids, and what each verifier says it prints.
type Registry struct {
	path        string
	emitted     map[string]bool              // by registered id
	tables      map[string][]string          // by implementation
	conditional map[string]map[string]string // by implementation, then id: why
}

// registryFile is registry.json. Others takes the keys that mean nothing here.
type registryFile struct {
	IDs []struct {
		ID      string         `json:"id"`
		Emitted *bool          `json:"emitted"`
		Others  jsontext.Value `json:",embed"` //nolint:staticcheck // it does not know this option yet
	} `json:"ids"`
	Capabilities map[string]jsontext.Value `json:"capabilities"`
	Others       jsontext.Value            `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

// FindRegistry reads the nearest registry in the suite's folder or the two above
// it. It returns nil if there is none.
func (s *Suite) FindRegistry() (*Registry, error) {
	const farthest = "../.."
	for _, folder := range []string{".", "..", farthest} {
		name := filepath.Join(folder, registryName)
		if _, err := os.Lstat(s.path(name)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		r, err := ReadRegistry(s.path(name))
		if err != nil && folder == farthest { // so far up, it may well be another program's
			s.warn(name, fmt.Sprintf("not used as the registry: %v", err))
			break
		}
		return r, err
	}
	return nil, nil
}

// ReadRegistry reads a registry file.
func ReadRegistry(path string) (*Registry, error) {
	data, err := readRegular(path, maxMetadata)
	if err != nil {
		return nil, fmt.Errorf("reading the registry: %w", err)
	}
	var file registryFile
	if err := jsonfile.Decode(path, data, &file); err != nil {
		return nil, err
	}
	r := &Registry{path: path, emitted: map[string]bool{}, tables: map[string][]string{}, conditional: map[string]map[string]string{}}
	if err := r.fill(file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func (r *Registry) fill(file registryFile) error {
	if len(file.IDs) == 0 {
		return errors.New(`"ids" is missing or empty`)
	}
	for i, entry := range file.IDs {
		if blank(entry.ID) {
			return fmt.Errorf(`"ids/%d" has no "id"`, i)
		}
		if _, seen := r.emitted[entry.ID]; seen {
			return fmt.Errorf("the id %q is registered twice", entry.ID)
		}
		r.emitted[entry.ID] = entry.ID != parseClass && (entry.Emitted == nil || *entry.Emitted)
	}
	for _, key := range slices.Sorted(maps.Keys(file.Capabilities)) {
		if err := r.addCapability(key, file.Capabilities[key]); err != nil {
			return fmt.Errorf(`"capabilities/%s" %w`, key, err)
		}
	}
	return nil
}

// addCapability passes over a value that is neither a table nor gaps, such as a note.
func (r *Registry) addCapability(key string, value jsontext.Value) error {
	if name, ok := strings.CutSuffix(key, conditionalSuffix); ok {
		var gaps map[string]string
		if json.Unmarshal(value, &gaps) != nil || slices.ContainsFunc(slices.Collect(maps.Values(gaps)), blank) {
			return errors.New(`must give a reason for each id, as {"id": "why"}`)
		}
		r.conditional[name] = gaps
	} else if value.Kind() == '[' {
		var ids []string
		if json.Unmarshal(value, &ids) != nil {
			return errors.New("must be a list of ids")
		}
		r.tables[key] = ids
	}
	return nil
}

func (r *Registry) implementations() []string { return slices.Sorted(maps.Keys(r.tables)) }

// doubts points at the vector, not the verifier, when its check is no registered id.
func (r *Registry) doubts(id string) []string {
	if _, registered := r.emitted[id]; registered {
		return nil
	}
	return []string{fmt.Sprintf("the vector's check %q is not in the registry%s", id, text.Suggest(id, slices.Sorted(maps.Keys(r.emitted))))}
}
