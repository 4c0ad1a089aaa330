package hunt

import (
	"context"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// markDeclared points out the faults that may be the oracle's: those with the
// shape of a divergence that the shipped corpus or a seed declares of it. They
// stay findings, as the subject may be wrong there too.
func (h *Hunt) markDeclared(ctx context.Context) {
	shipped, err := corpus.Shipped()
	if err != nil {
		h.complain(err.Error())
		return
	}
	for _, f := range h.fields {
		if !slices.ContainsFunc(h.faults, func(found *fault) bool { return found.field == f }) {
			continue
		}
		var questions []*corpus.Question
		markers := map[string]string{}
		for _, c := range slices.Concat(h.Seeds.cases, shipped.Cases) {
			if c.Declared.Exists() && oracles.OracleOf(c) == f.oracle.Oracle {
				questions, markers[describeQuestion(&c.Question)] = append(questions, &c.Question), marker(c)
			}
		}
		for _, m := range h.shrink(ctx, f.hitsAmong(ctx, questions)) {
			for _, found := range h.faults {
				if found.declaredAs == "" && m.fault().covers(found) {
					found.declaredAs = markers[describeQuestion(&m.Question)]
				}
			}
		}
	}
}

func marker(c *corpus.Case) string {
	if c.ADR != "" {
		return fmt.Sprintf("%s, adr %s", c.ID, c.ADR)
	}
	return c.ID + ", oracle_defect"
}
