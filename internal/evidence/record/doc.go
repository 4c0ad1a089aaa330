// Package record brings a corpus's declared divergences into line with what the
// oracles answer. It edits evidence and provenance, and never the contract.
package record
