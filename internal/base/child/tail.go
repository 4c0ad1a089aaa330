package child

import (
	"fmt"
	"strings"
	"sync"
)

const tailSize = 2 << 10

// Tail is a writer that keeps only the end of what it is given, so that a
// program flooding standard error costs no memory.
type Tail struct {
	mu      sync.Mutex
	data    []byte
	clipped bool
}

func (t *Tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.clipped = t.clipped || len(t.data)+len(p) > tailSize
	t.data = append(t.data, p[max(0, len(p)-tailSize):]...)
	t.data = t.data[:copy(t.data, t.data[max(0, len(t.data)-tailSize):])]
	return len(p), nil
}

func (t *Tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := strings.TrimSpace(string(t.data))
	if t.clipped {
		return "..." + s
	}
	return s
}

// Explain adds the tail, if there is one, to an error.
func (t *Tail) Explain(err error) error {
	return withStderr(err, t.String())
}

func withStderr(err error, stderr string) error {
	if stderr == "" {
		return err
	}
	return fmt.Errorf("%w; stderr: %s", err, stderr)
}
