package convert

import (
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup/registry"
)

// Tool is a reference implementation that a cohort may name.
type Tool struct {
	Name string
	Pair Pair // the one conversion that it does
}

// DocutilsName is the one tool that is no implementation of the registry.
const DocutilsName = "docutils"

// Tools returns the allowlist. A cohort is data: it starts nothing else.
func Tools() []Tool {
	var tools []Tool
	for _, ref := range registry.All().Oracles() {
		if slices.Contains(ref.Reference.Kinds, corpus.Ignore) {
			tools = append(tools, Tool{ref.Name, Pair{IgnoreScenario, Verdicts}})
		} else if ref.Reference.Standing {
			tools = append(tools, Tool{ref.Name, Pair{GlobScenario, Verdicts}})
		}
	}
	return append(tools, Tool{DocutilsName, Pair{RST, PseudoXML}})
}
