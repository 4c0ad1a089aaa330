package cohort

import (
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/conform/convert"
)

// checkProperty refuses a case that lacks what its property needs, or whose
// property could not fail.
func (in inspection) checkProperty(c *Case, m *manifest) {
	if c.Respelled != "" && c.Property != ASTEquivalence {
		in.fail(CheckProperty, "respelled", `only an %s case has "respelled"`, ASTEquivalence)
	}
	if c.Transformed != nil && c.Property != Metamorphic {
		in.fail(CheckProperty, "transformed", `only a %s case has "transformed"`, Metamorphic)
	}
	paths := in.checkScenario(c, "input", c.Input)
	if c.Control != "" {
		in.checkSecondInput(c, "control", c.Control, paths)
	}
	if c.Expected != "" && paths > 0 {
		if _, err := convert.ParseVerdicts(string(c.Expected), paths); err != nil {
			in.fail(CheckProperty, "expected", `"expected" is not the scenario's verdicts: %v`, err)
		}
	}
	switch c.Property {
	case SpecConformance:
		in.checkEvidence(c, m)
	case Differential:
		if c.Pair().IsScenario() && c.Expected == "" {
			in.fail(CheckProperty, "expected", `a %s scenario records the oracle's verdicts in "expected", or by default the oracle would be compared only with itself`, Differential)
		}
	case ASTEquivalence:
		if !c.KeepsTree {
			in.checkSecondInput(c, "respelled", c.Respelled, paths)
		}
	case Metamorphic:
		in.checkTransformation(c, paths)
	}
}

func (in inspection) checkEvidence(c *Case, m *manifest) {
	evidence := m.source(c.SourceID)
	switch {
	case !in.require(CheckProperty, "expected", string(c.Expected)), evidence == nil:
	case c.Oracle.Reference != c.SourceID:
		in.fail(CheckProperty, "oracle/reference", "the oracle of a %s case must refer to the case's own source, %q", SpecConformance, clip(c.SourceID))
	default:
		in.requireText(CheckProperty, "expected", c.Expected, evidence)
	}
}

// requireText refuses a document that is not a source's text.
func (in inspection) requireText(check corpus.Check, key string, got Document, evidence *source) {
	if string(got) != evidence.Text {
		at := got.FirstDifference(Document(evidence.Text))
		in.fail(check, key, "%q must equal the text of the source %q; from byte %d it is %q, and the source is %q",
			in.key(key), clip(evidence.ID), at, clip(string(got[at:])), clip(evidence.Text[at:]))
	}
}

func (in inspection) checkTransformation(c *Case, paths int) {
	const key = "transformed/relation"
	t := c.Transformed
	if t == nil {
		in.fail(CheckProperty, "transformed", `a %s case needs "transformed"`, Metamorphic)
		return
	}
	in.require(CheckProperty, "transformed/change", t.Change)
	oneOf(in, CheckProperty, key, t.Relation, Equal, Different, Subset, Superset)
	if (t.Relation == Subset || t.Relation == Superset) && !c.Pair().IsScenario() {
		in.fail(CheckProperty, key, "the relation %s compares verdicts, and the case is %s", t.Relation, c.Pair())
	}
	in.checkSecondInput(c, "transformed/input", t.Input, paths)
}

// checkSecondInput checks an input whose output is compared with the first one's.
func (in inspection) checkSecondInput(c *Case, key string, input Document, paths int) {
	if !in.require(CheckProperty, key, string(input)) {
		return
	}
	if input == c.Input {
		in.fail(CheckProperty, key, "%q is the same as %q, so comparing them shows nothing", in.key(key), in.key("input"))
	}
	if n := in.checkScenario(c, key, input); n > 0 && paths > 0 && n != paths {
		in.fail(CheckProperty, key, `%q must have as many paths as "input", %d and not %d, as verdicts are compared by position`, key, paths, n)
	}
}

// checkScenario returns a scenario's number of paths, and 0 for anything else.
func (in inspection) checkScenario(c *Case, key string, input Document) int {
	if !c.Pair().IsScenario() {
		return 0
	}
	questions, err := convert.Questions(c.SourceFormat, string(input))
	if err != nil {
		in.fail(CheckProperty, key, "%q: %v", key, err)
	}
	return len(questions)
}
