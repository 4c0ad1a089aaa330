// Package progress keeps one line of status on a terminal during long work.
package progress

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// interval also keeps short work from showing anything.
const interval = 250 * time.Millisecond

// IsTerminal reports whether w is a terminal that takes escape sequences.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Show redraws what status returns until stop is called, which erases the line.
// It shows nothing unless w is a terminal.
func Show(w io.Writer, status func() string) (stop func()) {
	if !IsTerminal(w) {
		return func() {}
	}
	const erase = "\r\x1b[K"
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				fmt.Fprint(w, erase+status())
			case <-stopping:
				fmt.Fprint(w, erase)
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
