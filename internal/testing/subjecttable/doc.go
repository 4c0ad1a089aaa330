// Package subjecttable is the tests that hold the README's table of subjects,
// and the tables of docs/libraries.md, to a live run on the shipped corpus. To
// rewrite them:
//
//	go test ./internal/testing/subjecttable -update
package subjecttable
