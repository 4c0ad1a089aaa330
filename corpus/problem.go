package corpus

// Check names a group of validation rules.
type Check string

// The checks that loading a corpus runs.
const (
	CheckShape      Check = "shape"
	CheckCodec      Check = "codec"
	CheckID         Check = "id"
	CheckProvenance Check = "provenance"
)

// Checks returns the checks that loading runs, in the order they are reported.
func Checks() []Check { return []Check{CheckShape, CheckCodec, CheckID, CheckProvenance} }

// Severity says whether a Problem fails its check.
type Severity string

// A warning fails a check only where the user asks for strictness.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// maxShownID keeps a runaway id from being repeated in each of its problems.
const maxShownID = 1024

// Problem is one thing that a check found.
type Problem struct {
	Check    Check    `json:"check"`
	Severity Severity `json:"severity"`
	File     string   `json:"file,omitzero"`
	Line     int      `json:"line,omitzero"`
	ID       string   `json:"id,omitzero"`
	Message  string   `json:"message"`
}
