// Package conform runs the properties of an admitted cohort, and reports them.
// Admission is in the package cohort, and the conversions are in convert.
package conform
