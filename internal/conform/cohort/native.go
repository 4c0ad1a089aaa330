package cohort

const (
	manifestSchema = "globoracle/cohort-manifest/v1"
	caseSchema     = "globoracle/cohort-case/v1"
)

// native is globoracle's own spelling, whose keys are the model's.
type native struct{}

func (native) readManifest(in inspection) *manifest {
	var m manifest
	if !in.hasSchema(CheckManifest, manifestSchema) || !in.decode(CheckManifest, &m) {
		return nil
	}
	return &m
}

func (native) pinned(m *manifest) any { return m }

func (native) readCase(in inspection, _ *manifest) *Case {
	var c Case
	if !in.hasSchema(CheckCase, caseSchema) || !in.decode(CheckCase, &c) || !in.checkShape(&c) {
		return nil
	}
	if c.Property == Idempotence && c.SourceFormat != c.TargetFormat {
		in.fail(CheckProperty, "target_format", "%s feeds the output back in, so the two formats must be the same, not %s", Idempotence, c.Pair())
	}
	c.needsTool = c.Oracle.Kind == ReferenceImplementation
	return &c
}
