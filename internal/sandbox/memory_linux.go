package sandbox

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// namesAreBytes says that two different names are never one file.
const namesAreBytes = true

// roomPerJob covers a batch's rule files at one page each, several times over.
const roomPerJob = 16 << 20

func memoryDir() string {
	const dir = "/dev/shm"
	var fs unix.Statfs_t
	if unix.Statfs(dir, &fs) != nil || fs.Type != unix.TMPFS_MAGIC || unix.Access(dir, unix.W_OK) != nil ||
		fs.Bavail*uint64(fs.Bsize) < roomPerJob*uint64(runtime.GOMAXPROCS(0)) {
		return ""
	}
	return dir
}
