package cohort

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// spelling is one way to write a corpus folder. It reads the files into a
// manifest and cases, and applies the rules that it alone has.
type spelling interface {
	// readManifest returns nil if the file cannot be read as one.
	readManifest(in inspection) *manifest
	// readCase returns nil if the file cannot be read as a case that further checks can take.
	readCase(in inspection, m *manifest) *Case
	// pinned returns what to write for the manifest that was read, with m's hashes.
	pinned(m *manifest) any
}

// spellingOf tells a manifest's spelling. One of ours that has only lost its
// "schema" is still ours, so that the refusal says what is missing.
func spellingOf(manifest []byte) spelling {
	var members map[string]jsontext.Value
	if jsonfile.Decode("", manifest, &members) == nil && members["schema"] == nil && (members["corpus"] != nil || members["files"] != nil) {
		return new(myForm)
	}
	return native{}
}
