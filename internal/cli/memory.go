package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector suits the garbage collector to a corpus that stays in memory
// for the whole run: little headroom over a large one, and, by way of ballast
// that is never touched and so never resident, few collections for a small one.
func tuneCollector() (done func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	const headroomPercent, ballastSize = 40, 48 << 20
	debug.SetGCPercent(headroomPercent)
	ballast := make([]byte, ballastSize)
	return func() { runtime.KeepAlive(ballast) }
}
