package cohort

import (
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
)

// myForm is the spelling of the MyForm project, whose files have no "schema".
type myForm struct{ manifest myFormManifest }

// unread takes the keys that MyForm's own runner passes over.
type unread map[string]jsontext.Value

type myFormManifest struct {
	Corpus   string                  `json:"corpus"`
	Upstream string                  `json:"upstream"`
	Revision string                  `json:"revision"`
	License  string                  `json:"license"`
	Sources  map[string]myFormSource `json:"sources"`
	Files    map[string]string       `json:"files"`
	Unread   unread                  `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

type myFormSource struct {
	Kind    string `json:"kind"`
	Locator string `json:"locator"`
	Rule    string `json:"rule,omitzero"`
	Source  string `json:"source"`
	SHA256  string `json:"sha256"`
	Unread  unread `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

func (s *myForm) readManifest(in inspection) *manifest {
	s.manifest = myFormManifest{}
	file := &s.manifest
	if !in.decode(CheckManifest, file) {
		return nil
	}
	in.file.keys = map[string]string{"cases": "files"}
	in.passOver(CheckManifest, "", file.Unread)
	if in.require(CheckManifest, "corpus", file.Corpus) && !portableName.MatchString(file.Corpus) {
		in.fail(CheckManifest, "corpus", "the corpus's name %q may have only %s", clip(file.Corpus), portableRule)
	}
	m := &manifest{Corpus: file.Corpus, Upstream: file.Upstream, Revision: file.Revision, License: file.License, Cases: file.Files}
	for i, id := range slices.Sorted(maps.Keys(file.Sources)) {
		m.Sources = append(m.Sources, s.readSource(in, i, id))
	}
	return m
}

// readSource returns the source with an id, as the model's source number i.
func (s *myForm) readSource(in inspection, i int, id string) source {
	const excerpt, authored = "external_excerpt", "hand_authored"
	written, ours, theirs := s.manifest.Sources[id], fmt.Sprintf("sources/%d", i), "sources/"+id
	maps.Copy(in.file.keys, map[string]string{
		ours + "/id": theirs, ours + "/locator": theirs + "/locator", ours + "/text": theirs + "/source",
		ours + "/hand_authored/external_rule": theirs + "/rule", ours + "/kind": theirs + "/kind",
	})
	in.passOver(CheckManifest, theirs+"/", written.Unread)
	oneOf(in, CheckManifest, ours+"/kind", written.Kind, excerpt, authored)
	read := source{ID: id, Locator: written.Locator, Text: written.Source, SHA256: written.SHA256}
	if written.Kind == authored {
		read.HandAuthored = &handAuthored{ExternalRule: written.Rule}
	} else {
		read.ExternalExcerpt = &externalExcerpt{Attribution: "from " + s.manifest.Upstream}
	}
	return read
}

func (s *myForm) pinned(m *manifest) any {
	s.manifest.Files = m.Cases
	for _, read := range m.Sources {
		written := s.manifest.Sources[read.ID]
		written.SHA256 = read.SHA256
		s.manifest.Sources[read.ID] = written
	}
	return s.manifest
}

// passOver warns of the keys below a key path that mean nothing here.
func (in inspection) passOver(check corpus.Check, below string, keys unread) {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		in.warn(check, below+key, "%q is not read: the format has no such key", clip(below+key))
	}
}

// isMyForm reports whether every corpus folder is in MyForm's spelling.
func (a *admission) isMyForm() bool {
	return len(a.folders) > 0 && !slices.ContainsFunc(a.folders, func(f *folder) bool { return f.spelling == native{} })
}
