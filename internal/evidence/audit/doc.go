// Package audit reviews a corpus's declared divergences, or explains single
// cases: what the oracle answers now, who else sides with it, what the decision
// record says, and what another version of the oracle would change.
package audit
