package vectors

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

const (
	expectationSchema = "docket/conformance-expectation/v1"
	// parseClass stands for every refusal that comes before the checks. It is no check's id.
	parseClass = "parse"
)

// expectation is the content of NN-name.expected.json.
type expectation struct {
	Schema   string `json:"schema"`
	Vector   string `json:"vector"`
	Ledger   string `json:"ledger"`
	NeedsKey bool   `json:"needs_key"`
	Rule     string `json:"rule"`
	Mutation string `json:"mutation"`

	Check        *string    `json:"check"`
	Reject       *rejection `json:"reject"`
	LedgerReject *reasons   `json:"ledger_reject"`
	Accept       *bool      `json:"accept"`
}

type rejection struct {
	Kind string `json:"kind"`
	reasons
}

type reasons struct {
	AnyOf []string `json:"reason_any_of"`
}

func parseExpectation(name string, data []byte) (expectation, error) {
	var e expectation
	if err := jsonfile.Decode(name, data, &e); err != nil {
		return e, err
	}
	if err := jsonfile.CheckSchema(name, e.Schema, expectationSchema); err != nil {
		return e, err
	}
	if err := e.validate(); err != nil {
		return e, fmt.Errorf("%s: %w", name, err)
	}
	return e, nil
}

func (e expectation) validate() error {
	switch set := e.demands(); {
	case blank(e.Rule):
		return errors.New(`"rule" is missing or empty; say which rule the vector enforces`)
	case e.Accept != nil && !*e.Accept:
		return errors.New(`"accept" is true or null, never false`)
	case len(set) == 0:
		return errors.New(`nothing is expected; set one of "check", "reject", "ledger_reject" and "accept"`)
	case len(set) > 1:
		return fmt.Errorf("%s are set, and only one may be", strings.Join(set, " and "))
	case e.Check != nil && blank(*e.Check):
		return errors.New(`"check" is empty`)
	case e.Check != nil && *e.Check == parseClass:
		return errors.New(`"parse" is not a check; use "reject": {"kind": "parse", "reason_any_of": []}`)
	case e.Reject != nil && e.Reject.Kind != parseClass:
		return fmt.Errorf(`the "kind" of "reject" must be "parse", not %q`, text.Clip(e.Reject.Kind, 80))
	case e.LedgerReject != nil && e.Ledger == "":
		return errors.New(`"ledger_reject" needs a "ledger"`)
	case filepath.IsAbs(e.Ledger):
		return errors.New(`"ledger" must be relative to the expectation`)
	case e.beforeChecks() && e.tokens() == nil:
		return errors.New(`"reason_any_of" is missing; with [] any reason will do`)
	case slices.ContainsFunc(e.tokens(), blank):
		return errors.New(`"reason_any_of" has an empty token`)
	}
	return nil
}

// demands returns the quoted names of those of the four kinds that are set.
func (e expectation) demands() (set []string) {
	names := []string{`"check"`, `"reject"`, `"ledger_reject"`, `"accept"`}
	for i, isSet := range []bool{e.Check != nil, e.Reject != nil, e.LedgerReject != nil, e.Accept != nil} {
		if isSet {
			set = append(set, names[i])
		}
	}
	return set
}

// beforeChecks reports whether the refusal must come before any check.
func (e expectation) beforeChecks() bool { return e.Reject != nil || e.LedgerReject != nil }

func (e expectation) tokens() []string {
	switch {
	case e.Reject != nil:
		return e.Reject.AnyOf
	case e.LedgerReject != nil:
		return e.LedgerReject.AnyOf
	}
	return nil
}

// wanted words the expectation, to follow "expected".
func (e expectation) wanted() string {
	switch {
	case e.Check != nil:
		return fmt.Sprintf("%q to fail first", *e.Check)
	case e.Reject != nil:
		return "a refusal before any check"
	case e.LedgerReject != nil:
		return "a refusal of the ledger before any check"
	}
	return "acceptance"
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }
