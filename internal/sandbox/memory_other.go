//go:build !linux

package sandbox

// namesAreBytes is false where the file system may fold case or normalize Unicode.
const namesAreBytes = false

func memoryDir() string { return "" }
