// Package report is the one account of a run that every format renders. It
// decides what is a finding, how a finding is worded, and the exit status.
package report
