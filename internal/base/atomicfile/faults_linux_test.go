package atomicfile

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on file size fails a write halfway, as a disk does when it fills.
func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	withOldFile(t)
	var usual unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	for _, size := range []int{2000, 1 << 20} { // within the buffer, and past it
		must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1000, Max: usual.Max}))
		err := Write("f", make([]byte, size))
		must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &usual))
		wantFailure(t, err, "f", syscall.EFBIG)
		wantContent(t, "f", "old")
	}
}

func TestAFullDeviceIsAnError(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	wantFailure(t, Write("/dev/full", []byte("new")), "/dev/full", syscall.ENOSPC)
}

func TestAReadOnlyFolderLeavesTheOldFile(t *testing.T) {
	withOldFile(t)
	must(t, os.Chmod(".", 0o555))
	defer func() { must(t, os.Chmod(".", 0o755)) }()
	if os.Geteuid() == 0 {
		// Root may write anywhere, so this thread acts as nobody for a moment.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		must(t, unix.Setfsuid(65534))
		defer func() { must(t, unix.Setfsuid(0)) }()
	}
	if os.WriteFile("probe", nil, 0o644) == nil {
		t.Skip("this system lets the process write to a read-only folder")
	}
	wantFailure(t, Write("f", []byte("new")), "f", syscall.EACCES)
	wantContent(t, "f", "old")
}

func TestAnOpenDescriptorIsAppendedTo(t *testing.T) {
	withOldFile(t)
	log, err := os.OpenFile("f", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	must(t, Write(fmt.Sprintf("/dev/fd/%d", log.Fd()), []byte(", new")))
	wantContent(t, "f", "old, new")
}
