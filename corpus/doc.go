// Package corpus reads, validates and writes corpora: JSON Lines files in
// which each line is one case, a question about a glob or ignore rule with the
// answer that the corpus's owner holds to. docs/formats/corpus.md is the
// format's description.
//
// Strings in a Question or an Answer hold raw bytes. The byte codec exists
// only in files and on the wire.
package corpus
