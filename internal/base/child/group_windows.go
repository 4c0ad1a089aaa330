package child

import (
	"os/exec"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// Kill ends a started command. Windows has no signal for its descendants.
func Kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // fails only if it is gone
}

// AdoptOrphans does nothing here; see the Linux version.
func AdoptOrphans() (killAll func()) { return func() {} }
