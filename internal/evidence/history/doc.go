// Package history holds a corpus to what was published at a Git revision: an id
// stays, and keeps its question and its contract.
package history
