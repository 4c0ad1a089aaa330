package convert

import "github.com/globoracle/globoracle/oracles"

// Tool is a reference implementation that a cohort may name.
type Tool struct {
	Name string
	Pair Pair // the one conversion that it does
}

// DocutilsName is the one tool that is no implementation of the registry.
const DocutilsName = "docutils"

// Tools returns the allowlist. A cohort is data: it starts nothing else.
func Tools() []Tool {
	return []Tool{
		{string(oracles.Git), Pair{IgnoreScenario, Verdicts}},
		{string(oracles.Zlob), Pair{GlobScenario, Verdicts}},
		{string(oracles.FastGlob), Pair{GlobScenario, Verdicts}},
		{DocutilsName, Pair{RST, PseudoXML}},
	}
}
