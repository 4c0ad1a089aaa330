package hunt

import (
	"context"
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

// markDeclared points out the faults that may be the oracle's: those with the
// shape of a divergence that the shipped corpus or a seed declares of it. They
// stay findings, as the subject may be wrong there too.
func (h *Hunt) markDeclared(ctx context.Context) {
	doubted := slices.DeleteFunc(slices.Clone(h.fields), func(f *field) bool {
		return f.oracle.Reference.Normative || !slices.ContainsFunc(h.faults, func(found *fault) bool { return found.field == f })
	})
	if len(doubted) == 0 {
		return
	}
	shipped, err := corpus.Shipped()
	if err != nil {
		h.complain(err.Error())
		return
	}
	for _, f := range doubted {
		var questions []*corpus.Question
		markers := map[string]string{}
		for _, c := range slices.Concat(h.Seeds.cases, shipped.Cases) {
			if c.Declared.Exists() && f.oracle.Remit().Owns(c) {
				questions, markers[describeQuestion(&c.Question)] = append(questions, &c.Question), marker(c)
			}
		}
		for _, m := range h.shrink(ctx, f.hitsAmong(ctx, questions)) {
			declared := m.fault()
			for _, found := range h.faults {
				if found.declaredAs == "" && declared.covers(found) {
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
