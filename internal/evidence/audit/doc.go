// Package audit reviews a corpus's declared divergences: whether each still
// reproduces, who else sides with it, whether its decision record exists, and
// what another version of its oracle would change.
package audit
