// Package release is the strict gate: the checks that a release adds to a
// replay, and the inventory of what it must replay and may skip.
package release
