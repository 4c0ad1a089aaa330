package audit

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// Audit is the review of a corpus.
type Audit struct {
	Divergences []*Divergence `json:"divergences"`
	Documents   []Document    `json:"adr_documents,omitzero"`
	Upgrade     *Upgrade      `json:"against,omitzero"`

	unheard []corpus.Problem // second opinions that failed
}

// Divergence is one record that declares an oracle's answer.
type Divergence struct {
	File         string         `json:"file"`
	Line         int            `json:"line"`
	ID           string         `json:"id"`
	Oracle       oracles.Oracle `json:"oracle"`
	ADR          string         `json:"adr,omitzero"`
	OracleDefect bool           `json:"oracle_defect,omitzero"`
	Note         string         `json:"note,omitzero"`
	Question     jsontext.Value `json:"question"`
	Expected     jsontext.Value `json:"expected"`
	Declared     jsontext.Value `json:"declared"`
	State        State          `json:"state"`
	Live         Answer         `json:"live"`
	Against      *Answer        `json:"against,omitzero"`
	Opinions     []Opinion      `json:"second_opinions"`
	Reproducer   string         `json:"reproducer,omitzero"`

	asked    *corpus.Case
	language string // of the Reproducer
}

// State says whether a declared divergence still holds.
type State string

// The states.
const (
	Reproduces State = "reproduces"
	Fixed      State = "fixed"   // the oracle now gives the contract's answer
	Changed    State = "changed" // it gives a third one
	Unanswered State = "unanswered"
)

func stateOf(outcome oracles.Outcome) State {
	states := map[oracles.Outcome]State{oracles.Known: Reproduces, oracles.Stale: Fixed, oracles.Changed: Changed}
	return cmp.Or(states[outcome], Unanswered)
}

// Answer is what an implementation said, or why it said nothing.
type Answer struct {
	Implementation string           `json:"implementation"`
	Version        string           `json:"version,omitzero"`
	Actual         jsontext.Value   `json:"actual,omitzero"`
	Rejection      corpus.Rejection `json:"rejection,omitzero"`
	Reason         string           `json:"reason,omitzero"`

	by     *oracles.Implementation
	result oracles.Result
}

func answerAt(table *oracles.Table, row, column int) Answer {
	m, result := table.Implementations[column], table.At(row, column)
	return Answer{m.Name, m.Version, result.Actual.AppendJSON(nil), result.Actual.Rejection(), result.Reason, m, result}
}

// label is "NAME VERSION", also for an oracle that was chosen as NAME@VERSION.
func (a Answer) label() string {
	if a.by.Oracle != "" && a.Version != "" {
		return string(a.by.Oracle) + " " + a.Version
	}
	return report.Describe(a.by).Label()
}

// fact is the answer, or why there is none.
func (a Answer) fact() string {
	if !a.result.Actual.Exists() {
		return "no answer (" + string(a.result.Outcome) + ": " + a.Reason + ")"
	}
	return report.AnswerFact(a.result.Actual)
}

// Declaring returns the cases that declare a divergence.
func Declaring(cases []*corpus.Case) []*corpus.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c *corpus.Case) bool { return !c.Declared.Exists() || c.Damaged })
}

// New reviews the divergences in a table. The first column that is a case's
// oracle is its pin, and a later one the version that it is audited against.
func New(table *oracles.Table) *Audit {
	a := new(Audit)
	for row, c := range table.Cases {
		if c.Declared.Exists() && !c.Damaged {
			a.Divergences = append(a.Divergences, newDivergence(table, row))
		}
	}
	return a
}

func newDivergence(table *oracles.Table, row int) *Divergence {
	c := table.Cases[row]
	d := &Divergence{
		File: c.File, Line: c.Line, ID: c.ID, ADR: c.ADR, OracleDefect: c.OracleDefect, Note: c.Note,
		Question: c.Question.AppendJSON(nil), Expected: c.Expected.AppendJSON(nil), Declared: c.Declared.AppendJSON(nil), asked: c,
	}
	for column, m := range table.Implementations {
		switch answer := answerAt(table, row, column); {
		case !m.Remit().Owns(c):
		case d.State == "":
			d.Oracle, d.Live, d.State = m.Oracle, answer, stateOf(answer.result.Outcome)
		default:
			d.Against = &answer
		}
	}
	if reference := d.Live.by.Reference; d.OracleDefect && reference.Reproduce != nil {
		reproducer := reference.Reproduce(c, d.Live.Version)
		d.Reproducer, d.language = reproducer.Call, reproducer.Language
	}
	return d
}

// marker names a record's provenance.
func marker(c *corpus.Case) string {
	switch {
	case c.OracleDefect:
		return "oracle_defect"
	case c.ADR != "":
		return "adr " + c.ADR
	}
	return "no marker"
}
