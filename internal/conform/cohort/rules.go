package cohort

import (
	"regexp"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/conform/convert"
)

var (
	// A format's name becomes an argument of the user's converter.
	formatName   = regexp.MustCompile(`^[a-z0-9][a-z0-9_+-]{0,63}$`)
	exactVersion = regexp.MustCompile(`^[0-9]+\.[0-9]+[0-9A-Za-z.+-]{0,32}$`)
)

// checkCase returns the file's case, or nil if anything is wrong with it.
func (a *admission) checkCase(f *folder, file *file, m *manifest) *Case {
	in, before := inspection{&a.findings, file}, len(a.problems)
	c := f.spelling.readCase(in, m)
	if c == nil {
		in.cutShort(CheckCase)
		return nil
	}
	in.checkBindings(c, m)
	in.checkWitness(c)
	in.checkOracle(c, m)
	in.checkProperty(c, m)
	a.checkDistinct(f, in, c)
	if len(a.problems) > before {
		return nil
	}
	c.Origin = newOrigin(f, file, m, c)
	return c
}

// checkShape reports whether the case has what the later checks rely on.
func (in inspection) checkShape(c *Case) bool {
	before := len(in.problems)
	in.checkFormat("source_format", c.SourceFormat)
	in.checkFormat("target_format", c.TargetFormat)
	in.require(CheckCase, "provenance", c.Provenance)
	oneOf(in, CheckCase, "property", c.Property, Properties()...)
	in.require(CheckCase, "input", string(c.Input))
	return len(in.problems) == before
}

func (in inspection) checkFormat(key string, format convert.Format) {
	if in.require(CheckCase, key, string(format)) && !formatName.MatchString(string(format)) {
		in.fail(CheckCase, key, "%q is %q, and must match %s", in.key(key), clip(string(format)), formatName)
	}
}

// oneOf refuses a value that is none of the names, and reports whether it is one.
func oneOf[S ~string](in inspection, check corpus.Check, key string, value S, names ...S) bool {
	known := slices.Contains(names, value)
	if !known && in.require(check, key, string(value)) {
		in.fail(check, key, "%v", text.Unknown(in.key(key), string(value), names))
	}
	return known
}

func (in inspection) checkBindings(c *Case, m *manifest) {
	in.requireSame(CheckBinding, "upstream_id", c.UpstreamID, `the manifest's "upstream"`, m.Upstream)
	in.requireSame(CheckBinding, "upstream_version", c.UpstreamVersion, `the manifest's "revision"`, m.Revision)
	in.requireSame(CheckBinding, "license", c.License, `the manifest's "license"`, m.License)
	oneOf(in, CheckBinding, "source_id", c.SourceID, m.sourceIDs()...)
}

func (in inspection) checkWitness(c *Case) {
	const key = "minimization_witness/source_id"
	in.require(CheckWitness, "minimization_witness/text", c.Witness.Text)
	if in.require(CheckWitness, key, c.Witness.SourceID) && c.Witness.SourceID != c.SourceID {
		in.fail(CheckWitness, key, `the witness is tied to %q, and the case's "source_id" is %q`, clip(c.Witness.SourceID), clip(c.SourceID))
	}
}

func (in inspection) checkOracle(c *Case, m *manifest) {
	o := c.Oracle
	oneOf(in, CheckOracle, "oracle/reference", o.Reference, m.sourceIDs()...)
	switch {
	case !oneOf(in, CheckOracle, "oracle/kind", o.Kind, Specification, ReferenceImplementation, HandVerifiedInvariant):
	case c.Property == Differential && o.Kind != ReferenceImplementation:
		in.fail(CheckOracle, "oracle/kind", "a %s case needs an oracle of kind %s", Differential, ReferenceImplementation)
	case c.needsTool || c.Pair().IsScenario():
		in.checkTool(c)
	case o.Tool != "" || o.Version != "":
		in.fail(CheckOracle, "oracle", `only a %s, or the oracle of a scenario, has a "tool" and a "version"`, ReferenceImplementation)
	}
}

func (in inspection) checkTool(c *Case) {
	o := c.Oracle
	var names []string
	for _, tool := range convert.Tools() {
		names = append(names, tool.Name)
		switch {
		case tool.Name != o.Tool:
		case c.KeepsTree && tool.Pair.To != convert.PseudoXML:
			in.fail(CheckOracle, "oracle/tool", "%s converts %s, and the case needs a document's tree", tool.Name, tool.Pair)
		case !c.KeepsTree && tool.Pair != c.Pair():
			in.fail(CheckOracle, "oracle/tool", "%s converts %s, and the case is %s", tool.Name, tool.Pair, c.Pair())
		}
	}
	if in.require(CheckOracle, "oracle/tool", o.Tool) && !slices.Contains(names, o.Tool) {
		in.fail(CheckOracle, "oracle/tool", "the tool %q is not on the allowlist: %s", clip(o.Tool), text.Join(names))
	}
	if in.require(CheckOracle, "oracle/version", o.Version) && !exactVersion.MatchString(o.Version) {
		in.fail(CheckOracle, "oracle/version", "%q is not one exact version, such as 2.52.0", clip(o.Version))
	}
}
