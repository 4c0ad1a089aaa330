package cohort

import (
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/atomicfile"
)

// Change is one hash that Pin added, replaced or removed.
type Change struct {
	Manifest string `json:"manifest"`
	Source   string `json:"source,omitzero"` // an id; or else
	Case     string `json:"case,omitzero"`   // a file's name
	Old      string `json:"old,omitzero"`
	New      string `json:"new,omitzero"`
}

// Pin brings the manifests' hashes up to date. It writes only those in which a
// hash changes, and none unless the cohort is admitted with the new hashes.
func Pin(dir string, limits Limits) (*Cohort, []Change, error) {
	a, err := open(dir, limits)
	if err != nil {
		return nil, nil, err
	}
	var changes []Change
	onDisk := map[*file][]byte{}
	for _, f := range a.folders {
		old := f.manifest.data
		found, err := a.repin(f)
		if err != nil {
			return nil, nil, fmt.Errorf("pinning %s: %w", f.manifest.path, err)
		}
		if len(found) > 0 {
			changes, onDisk[f.manifest] = append(changes, found...), old
		}
	}
	pinned := a.admit()
	if !pinned.Admitted() {
		return pinned, nil, nil
	}
	for _, f := range a.folders {
		if old, changed := onDisk[f.manifest]; changed {
			if err := atomicfile.Replace(f.manifest.path, old, f.manifest.data); err != nil {
				return nil, nil, fmt.Errorf("pinning stopped at %s, and the manifests before it are pinned: %w", f.manifest.path, err)
			}
		}
	}
	return pinned, changes, nil
}

// repin refreshes a folder's manifest in memory. One that admission will refuse
// anyway is left as it is, so that the refusal names the lines on disk.
func (a *admission) repin(f *folder) ([]Change, error) {
	m := new(admission).checkManifest(f)
	if m == nil {
		return nil, nil
	}
	changes := append(m.pinSources(), m.pinCases(f.cases)...)
	if len(changes) == 0 {
		return nil, nil
	}
	for i := range changes {
		changes[i].Manifest = f.manifest.name
	}
	data, err := json.Marshal(f.spelling.pinned(m), json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return nil, err
	}
	data = append(data, '\n')
	f.manifest.data, f.manifest.size = data, int64(len(data))
	a.checkManifestSize(f.manifest)
	return changes, nil
}

func (m *manifest) pinSources() (changes []Change) {
	for i, s := range m.Sources {
		if now := hash([]byte(s.Text)); now != s.SHA256 {
			changes = append(changes, Change{Source: s.ID, Old: s.SHA256, New: now})
			m.Sources[i].SHA256 = now
		}
	}
	return changes
}

func (m *manifest) pinCases(files []*file) (changes []Change) {
	old := m.Cases
	m.Cases = map[string]string{}
	for _, f := range files {
		name, now := f.base(), hash(f.data)
		m.Cases[name] = now
		if old[name] != now {
			changes = append(changes, Change{Case: name, Old: old[name], New: now})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if m.Cases[name] == "" {
			changes = append(changes, Change{Case: name, Old: old[name]})
		}
	}
	return changes
}
