package cohort

import (
	"cmp"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/conform/convert"
)

const caseSuffix = ".json"

// Case is one case file, in either spelling. Its tags are the keys of the native one.
type Case struct {
	Schema          string `json:"schema"`
	UpstreamID      string `json:"upstream_id"`
	UpstreamVersion string `json:"upstream_version"`
	License         string `json:"license"`
	SourceID        string `json:"source_id"`

	SourceFormat convert.Format `json:"source_format"`
	TargetFormat convert.Format `json:"target_format"`
	Provenance   string         `json:"provenance"`
	Witness      Witness        `json:"minimization_witness"`
	Property     Property       `json:"property"`
	Oracle       Oracle         `json:"oracle"`

	Input       Document        `json:"input"`
	Expected    Document        `json:"expected,omitzero"`    // f(Input), under any property
	Respelled   Document        `json:"respelled,omitzero"`   // for ASTEquivalence
	Transformed *Transformation `json:"transformed,omitzero"` // for Metamorphic
	Control     Document        `json:"control,omitzero"`     // an input whose output must differ from Input's

	// KeepsTree makes a Differential or ASTEquivalence case compare the trees of
	// Input and f(Input), as the oracle or the tree command reads them.
	KeepsTree bool   `json:"-"`
	Origin    Origin `json:"-"`

	needsTool bool // its oracle must name a tool, even if it is no scenario
}

// Pair returns the conversion that the case tests.
func (c *Case) Pair() convert.Pair { return convert.Pair{From: c.SourceFormat, To: c.TargetFormat} }

// Origin is where an admitted case lies, and the hashes that it rests on.
type Origin struct {
	Corpus, File, ID             string
	ManifestSHA256, SourceSHA256 string
}

func newOrigin(f *folder, file *file, m *manifest, c *Case) Origin {
	return Origin{
		Corpus: cmp.Or(m.Corpus, f.name), File: file.name, ID: cmp.Or(c.Origin.ID, strings.TrimSuffix(file.base(), caseSuffix)),
		ManifestSHA256: hash(f.manifest.data), SourceSHA256: m.source(c.SourceID).SHA256,
	}
}

// Witness says why a case cannot be made smaller.
type Witness struct {
	SourceID string `json:"source_id"`
	Text     string `json:"text"`
}

// Property is what must hold of a conversion.
type Property string

// The five properties.
const (
	SpecConformance Property = "spec_conformance"
	Differential    Property = "differential"
	Idempotence     Property = "idempotence"
	ASTEquivalence  Property = "ast_equivalence"
	Metamorphic     Property = "metamorphic"
)

// Properties returns the five properties.
func Properties() []Property {
	return []Property{SpecConformance, Differential, Idempotence, ASTEquivalence, Metamorphic}
}

// Oracle is the authority that a case appeals to.
type Oracle struct {
	Kind      OracleKind `json:"kind"`
	Reference string     `json:"reference"` // a source's id
	Tool      string     `json:"tool,omitzero"`
	Version   string     `json:"version,omitzero"`
}

// OracleKind is the sort of an authority.
type OracleKind string

// The three kinds.
const (
	Specification           OracleKind = "specification"
	ReferenceImplementation OracleKind = "reference_implementation"
	HandVerifiedInvariant   OracleKind = "hand_verified_invariant"
)

// Transformation is the second input of a metamorphic case.
type Transformation struct {
	Change   string   `json:"change"`
	Input    Document `json:"input"`
	Relation Relation `json:"relation"`
}

// Relation is how the output for a transformed input stands to the first output.
type Relation string

// Subset and Superset compare the paths whose verdict is true.
const (
	Equal     Relation = "equal"
	Different Relation = "different"
	Subset    Relation = "subset"
	Superset  Relation = "superset"
)

// Document is a conversion's input or output. A file gives it as a string, or
// as a JSON object or list, which stands for its compact form and a line end.
type Document string

// FirstDifference returns the length of what two documents begin with alike.
func (d Document) FirstDifference(other Document) (n int) {
	for n < min(len(d), len(other)) && d[n] == other[n] {
		n++
	}
	return n
}

// UnmarshalJSON implements json.Unmarshaler.
func (d *Document) UnmarshalJSON(data []byte) error {
	switch value := jsontext.Value(data).Clone(); {
	case value.Kind() == '{' || value.Kind() == '[':
		err := value.Compact()
		*d = Document(value) + "\n"
		return err
	case value.Kind() != '"':
		return errors.New("it must be a string, an object or a list, not " + jsonfile.Describe(value))
	case string(value) == `""`:
		return errors.New("it must not be empty")
	}
	return json.Unmarshal(data, (*string)(d))
}
