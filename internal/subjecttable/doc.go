// Package subjecttable is the test that holds the README's table of subjects to
// a live run on the shipped corpus. To rewrite the table:
//
//	go test ./internal/subjecttable -update
package subjecttable
