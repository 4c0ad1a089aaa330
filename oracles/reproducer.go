package oracles

// Reproducer shows an oracle's answer without globoracle. It is empty for a
// case that the oracle has no call for.
type Reproducer struct {
	Call     string // the few lines that put the question
	Language string // of the Call, such as "Rust"
	Program  string // a whole source file, if the Call needs more than a main around it

	// Script is a POSIX shell script that prints the oracle's answer last, spelled
	// as in a report. It runs in a folder that holds the Files.
	Script string
	Files  map[string]string
}
