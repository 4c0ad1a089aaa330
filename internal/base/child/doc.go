// Package child runs other programs: never through a shell, within limits of
// time and output, and so that none outlives the run.
package child
