//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// Kill ends a started command and everything in its process group.
func Kill(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails only if all are gone
}
