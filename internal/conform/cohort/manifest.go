package cohort

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/text"
)

// ManifestName is the file that makes a folder a corpus.
const ManifestName = "MANIFEST.json"

// manifest is a corpus's evidence, in either spelling. Its tags are the keys of the native one.
type manifest struct {
	Corpus   string            `json:"-"` // if it names itself
	Schema   string            `json:"schema"`
	Upstream string            `json:"upstream"`
	Revision string            `json:"revision"`
	License  string            `json:"license"`
	Sources  []source          `json:"sources"`
	Cases    map[string]string `json:"cases"` // each file's SHA-256
}

type source struct {
	ID              string           `json:"id"`
	Locator         string           `json:"locator"`
	Text            string           `json:"text"`
	SHA256          string           `json:"sha256"`
	ExternalExcerpt *externalExcerpt `json:"external_excerpt,omitzero"`
	HandAuthored    *handAuthored    `json:"hand_authored,omitzero"`
}

type externalExcerpt struct {
	Attribution string `json:"attribution"`
}

type handAuthored struct {
	ExternalRule string `json:"external_rule"`
}

func (m *manifest) source(id string) *source {
	if i := slices.IndexFunc(m.Sources, func(s source) bool { return s.ID == id }); i >= 0 {
		return &m.Sources[i]
	}
	return nil
}

func (m *manifest) sourceIDs() []string {
	ids := make([]string, len(m.Sources))
	for i, s := range m.Sources {
		ids[i] = s.ID
	}
	return ids
}

func (m *manifest) sourceBytes() (total int64) {
	for _, s := range m.Sources {
		total += int64(len(s.Text))
	}
	return total
}

// checkManifest returns nil if cases cannot be held against the manifest.
func (a *admission) checkManifest(f *folder) *manifest {
	in, before := inspection{&a.findings, f.manifest}, len(a.problems)
	m := f.spelling.readManifest(in)
	if m == nil {
		return nil
	}
	in.require(CheckManifest, "upstream", m.Upstream)
	in.require(CheckManifest, "revision", m.Revision)
	in.require(CheckManifest, "license", m.License)
	if len(m.Sources) == 0 {
		in.fail(CheckManifest, "sources", `"sources" is missing or empty`)
	}
	for i := range m.Sources {
		in.checkSource(m, i)
	}
	if len(m.Cases)+len(f.cases) == 0 {
		in.fail(CheckManifest, "cases", "the corpus has no case")
	}
	in.checkListedNames(m)
	if len(a.problems) > before {
		return nil
	}
	return m
}

func (in inspection) checkSource(m *manifest, i int) {
	s, key := &m.Sources[i], fmt.Sprintf("sources/%d", i)
	switch {
	case !in.require(CheckManifest, key+"/id", s.ID):
	case !portableName.MatchString(s.ID):
		in.fail(CheckManifest, key+"/id", "the source id %q may have only %s", clip(s.ID), portableRule)
	case m.source(s.ID) != s:
		in.fail(CheckManifest, key+"/id", "an earlier source already has the id %q", clip(s.ID))
	}
	in.require(CheckManifest, key+"/locator", s.Locator)
	in.require(CheckManifest, key+"/text", s.Text)
	switch {
	case (s.ExternalExcerpt == nil) == (s.HandAuthored == nil):
		in.fail(CheckManifest, key, `the source %q needs exactly one of "external_excerpt" and "hand_authored"`, clip(s.ID))
	case s.HandAuthored != nil:
		in.require(CheckManifest, key+"/hand_authored/external_rule", s.HandAuthored.ExternalRule)
	default:
		in.require(CheckManifest, key+"/external_excerpt/attribution", s.ExternalExcerpt.Attribution)
	}
}

// checkListedNames only looks at the names: no file is ever opened by one.
func (in inspection) checkListedNames(m *manifest) {
	for _, name := range slices.Sorted(maps.Keys(m.Cases)) {
		if strings.ContainsAny(name, `/\`) || name == ".." {
			in.fail(CheckPaths, in.key("cases")+"/"+strings.ReplaceAll(name, "/", "~1"), "the listed path %q leaves its folder; a case is listed by its bare file name", clip(name))
		}
	}
}

// checkCorpus holds a folder's sources and files against its manifest, and
// returns the cases that it could read.
func (a *admission) checkCorpus(f *folder, m *manifest) (cases []*Case) {
	in := inspection{&a.findings, f.manifest}
	repin := "if that is meant, run: " + text.Command("globoracle", "pin", text.Operand(filepath.Dir(f.manifest.path)))
	for i, s := range m.Sources {
		if got := hash([]byte(s.Text)); got != s.SHA256 {
			in.fail(CheckHash, fmt.Sprintf("sources/%d/text", i), "the text of the source %q %s; %s", clip(s.ID), mismatch(got, s.SHA256), repin)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Cases)) {
		if !slices.ContainsFunc(f.cases, func(c *file) bool { return c.base() == name }) {
			in.fail(CheckListing, in.key("cases")+"/"+name, "%q is listed, and there is no such case file; %s", clip(name), repin)
		}
	}
	for _, file := range f.cases {
		switch pinned, listed := m.Cases[file.base()]; {
		case !listed:
			a.refuse(CheckListing, file.path, 0, "unlisted file: it is not in "+ManifestName+"; "+repin)
			a.cutShort(CheckListing)
		case pinned != hash(file.data):
			a.refuse(CheckHash, file.path, 0, "the file "+mismatch(hash(file.data), pinned)+"; "+repin)
			a.cutShort(CheckHash)
		default:
			if c := a.checkCase(f, file, m); c != nil {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

func mismatch(got, pinned string) string {
	if pinned == "" {
		return "is not pinned"
	}
	return fmt.Sprintf("has the SHA-256 %s, and is pinned as %s", got, clip(pinned))
}

// clip keeps a runaway value out of a message.
func clip(s string) string { return text.Clip(s, 80) }
