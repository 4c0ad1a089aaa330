// Package ask puts one question from the command line to everything that can
// answer it, and writes the oracle's answer as a corpus record.
package ask
