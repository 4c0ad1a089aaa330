package cohort

import (
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
)

// The checks of admission.
const (
	CheckPaths    corpus.Check = "paths"
	CheckLimits   corpus.Check = "limits"
	CheckManifest corpus.Check = "manifest"
	CheckListing  corpus.Check = "listing"
	CheckHash     corpus.Check = "hash"
	CheckCase     corpus.Check = "case"
	CheckBinding  corpus.Check = "binding"
	CheckWitness  corpus.Check = "witness"
	CheckOracle   corpus.Check = "oracle"
	CheckProperty corpus.Check = "property"
)

func checks() []corpus.Check {
	return []corpus.Check{CheckPaths, CheckLimits, CheckManifest, CheckListing, CheckHash, CheckCase, CheckBinding, CheckWitness, CheckOracle, CheckProperty}
}

// findings is what the checks refused, and which of them did not see every file.
type findings struct {
	problems []corpus.Problem
	warnings []corpus.Problem // what was not read
	partial  []corpus.Check
}

func (f *findings) refuse(check corpus.Check, path string, line int, message string) {
	f.problems = append(f.problems, corpus.Problem{Check: check, Severity: corpus.Error, File: path, Line: line, Message: message})
}

// cutShort notes that some file got no check after this one.
func (f *findings) cutShort(last corpus.Check) {
	all := checks()
	f.partial = append(f.partial, all[slices.Index(all, last)+1:]...)
}

func (f *findings) addTo(r *report.Report) {
	for _, check := range checks() {
		r.AddCheck(check, slices.DeleteFunc(slices.Concat(f.problems, f.warnings), func(p corpus.Problem) bool { return p.Check != check })...)
		if added := &r.Checks[len(r.Checks)-1]; added.Status == report.CheckPass && slices.Contains(f.partial, check) {
			added.Status, added.Detail = report.CheckSkip, "an earlier check kept files from it"
		}
	}
}
