//go:build !linux

package sandbox

// namesAreBytes is false where the file system may fold case or normalize Unicode.
const namesAreBytes = false

// memory is empty, as no file system in memory is known here.
const memory = ""

func memoryHasRoom() bool { return false }
