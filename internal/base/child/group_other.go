//go:build unix && !linux

package child

import "syscall"

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// AdoptOrphans does nothing here; see the Linux version.
func AdoptOrphans() (killAll func()) { return func() {} }
