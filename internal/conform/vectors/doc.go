// Package vectors runs a verifier on documents that it must refuse, or accept,
// and scores what it did. docs/formats/vectors.md defines the files and the scoring.
package vectors
