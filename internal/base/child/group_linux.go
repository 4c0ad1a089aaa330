package child

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// ownGroup also has the kernel kill the child if this process is killed.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// AdoptOrphans makes this process the parent of every descendant whose own
// parent dies, so that one which left its process group can still be found.
// Call killAll last, when no child is wanted any more.
func AdoptOrphans() (killAll func()) {
	if unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != nil {
		return func() {}
	}
	// A shell that execs this program hands over its own children, such as a
	// process substitution. They are not ours to kill.
	spared := children()
	return func() {
		for again := true; again; {
			again = false
			for _, pid := range children() {
				if slices.Contains(spared, pid) {
					continue
				}
				again = true // its own children come to us next
				if syscall.Kill(pid, syscall.SIGKILL) != nil {
					spared = append(spared, pid)
					continue
				}
				_, _ = syscall.Wait4(pid, nil, 0, nil) // only to clear the zombie
			}
		}
	}
}

func children() []int {
	var info unix.Siginfo
	if unix.Waitid(unix.P_ALL, 0, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) != nil {
		return nil // there are none, which spares most runs the scan
	}
	self := strconv.Itoa(os.Getpid())
	stats, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is valid
	var pids []int
	for _, stat := range stats {
		data, _ := os.ReadFile(stat) // a process may end at any time
		// The name, in parentheses, may hold anything. State and parent follow it.
		fields := bytes.Fields(data[bytes.LastIndexByte(data, ')')+1:])
		pid, err := strconv.Atoi(filepath.Base(filepath.Dir(stat)))
		if err == nil && len(fields) > 1 && string(fields[1]) == self {
			pids = append(pids, pid)
		}
	}
	return pids
}
