package cohort

import (
	"strings"

	"github.com/globoracle/globoracle/internal/conform/convert"
)

type myFormCase struct {
	ID         string           `json:"id"`
	Source     string           `json:"source"`
	FormatPair []convert.Format `json:"format_pair"`
	Property   Property         `json:"property"`
	Expected   string           `json:"expected"`
	Variant    string           `json:"variant"`

	Minimization struct {
		SourceSlice string `json:"source_slice"`
		Witness     string `json:"witness"`
		Unread      unread `json:",embed"` //nolint:staticcheck // it does not know this option yet
	} `json:"minimization"`
	Provenance struct {
		Corpus          string `json:"corpus"`
		UpstreamVersion string `json:"upstream_version"`
		UpstreamID      string `json:"upstream_id"`
		SourceID        string `json:"source_id"`
		License         string `json:"license"`
		Retrieved       string `json:"retrieved"`
		Unread          unread `json:",embed"` //nolint:staticcheck // it does not know this option yet
	} `json:"provenance"`
	Oracle struct {
		Oracle
		Unread unread `json:",embed"` //nolint:staticcheck // it does not know this option yet
	} `json:"oracle"`
	Unread unread `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

// myFormKeys gives MyForm's key for each of a Case's that differs.
func myFormKeys() map[string]string {
	return map[string]string{
		"input": "source", "source_format": "format_pair/0", "target_format": "format_pair/1", "transformed/input": "variant",
		"provenance": "provenance/retrieved", "source_id": "provenance/source_id",
		"upstream_version": "provenance/upstream_version", "license": "provenance/license",
		"minimization_witness/source_id": "minimization/source_slice", "minimization_witness/text": "minimization/witness",
	}
}

func (*myForm) readCase(in inspection, m *manifest) *Case {
	var file myFormCase
	if !in.decode(CheckCase, &file) {
		return nil
	}
	in.file.keys = myFormKeys()
	if len(file.FormatPair) != 2 {
		in.fail(CheckCase, "format_pair", `"format_pair" must be a list of two formats`)
		return nil
	}
	c := file.asCase(m)
	if hasID := in.require(CheckCase, "id", file.ID); !in.checkShape(c) || !hasID {
		return nil
	}
	file.warnOfUnread(in, c)
	file.checkBindings(in, m)
	return c
}

// asCase takes only what the case's property uses, as MyForm's own runner does.
func (file *myFormCase) asCase(m *manifest) *Case {
	p := file.Provenance
	c := &Case{
		UpstreamID: m.Upstream, UpstreamVersion: p.UpstreamVersion, License: p.License, SourceID: p.SourceID, Provenance: p.Retrieved,
		SourceFormat: file.FormatPair[0], TargetFormat: file.FormatPair[1], Property: file.Property, Input: Document(file.Source),
		Witness: Witness{SourceID: file.Minimization.SourceSlice, Text: file.Minimization.Witness},
		Oracle:  Oracle{Kind: file.Oracle.Kind, Reference: file.Oracle.Reference},
		Origin:  Origin{ID: file.ID},
	}
	switch c.Property {
	case SpecConformance:
		c.Expected = Document(file.Expected)
	case Metamorphic:
		c.Transformed = &Transformation{Change: "a variant", Input: Document(file.Variant), Relation: Equal}
	case Differential:
		c.Oracle, c.needsTool, c.KeepsTree = file.Oracle.Oracle, true, true
	case ASTEquivalence:
		c.KeepsTree = true
	}
	return c
}

func (file *myFormCase) warnOfUnread(in inspection, c *Case) {
	in.passOver(CheckCase, "", file.Unread)
	in.passOver(CheckCase, "minimization/", file.Minimization.Unread)
	in.passOver(CheckCase, "provenance/", file.Provenance.Unread)
	in.passOver(CheckCase, "oracle/", file.Oracle.Unread)
	unused := func(key string, dropped bool) {
		if dropped {
			in.warn(CheckCase, key, "%q is not read: %s does not use it", key, c.Property)
		}
	}
	unused("expected", file.Expected != string(c.Expected))
	unused("variant", file.Variant != "" && c.Transformed == nil)
	unused("oracle/tool", file.Oracle.Tool != c.Oracle.Tool)
	unused("oracle/version", file.Oracle.Version != c.Oracle.Version)
}

// checkBindings holds the case to its corpus, and to its one source, whose text is its input.
func (file *myFormCase) checkBindings(in inspection, m *manifest) {
	p := file.Provenance
	in.requireSame(CheckBinding, "provenance/corpus", p.Corpus, `the manifest's "corpus"`, m.Corpus)
	evidence := m.source(p.SourceID)
	if evidence == nil {
		return // the checks of every spelling refuse it
	}
	in.requireSame(CheckBinding, "provenance/upstream_id", p.UpstreamID, "the case's source", p.SourceID)
	in.requireSame(CheckOracle, "oracle/reference", file.Oracle.Reference, "the case's source", p.SourceID)
	in.requireText(CheckBinding, "input", Document(file.Source), evidence)
}

// checkDistinct refuses a case in MyForm's spelling whose input, white space aside, an earlier one has.
func (a *admission) checkDistinct(f *folder, in inspection, c *Case) {
	if f.spelling == (native{}) {
		return
	}
	words := strings.Join(strings.Fields(string(c.Input)), " ")
	if earlier, taken := a.inputs[words]; taken {
		in.fail(CheckProperty, "input", "the input is that of %s, white space aside", earlier)
	}
	a.inputs[words] = in.file.name
}
