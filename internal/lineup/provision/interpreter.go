package provision

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/globoracle/globoracle/internal/base/child"
)

// interpreter starts an Installed with the real program behind one on PATH,
// which p makes it print. That on PATH may be a version manager's shim, and
// those do not work in the neutral environment that an adapter gets.
func interpreter(ctx context.Context, p child.Program) (*Installed, error) {
	out, err := child.Succeed(ctx, p)
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", p.Args[0], err)
	}
	program := strings.TrimSpace(string(out))
	version, err := interpreterVersion(ctx, program)
	return &Installed{Command: []string{program}, Interpreter: version}, err
}

func interpreterVersion(ctx context.Context, program string) (string, error) {
	if _, err := os.Stat(program); err != nil {
		return "", fmt.Errorf("its interpreter %s is gone", program)
	}
	out, err := child.Succeed(ctx, child.Program{Args: []string{program, "--version"}, Timeout: time.Minute})
	if err != nil {
		return "", fmt.Errorf("its interpreter %s does not run (%w)", program, err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (in *Installed) checkInterpreter() error {
	if in.Interpreter == "" || len(in.Command) == 0 {
		return nil
	}
	version, err := interpreterVersion(context.Background(), in.Command[0])
	if err == nil && version != in.Interpreter {
		err = fmt.Errorf("its interpreter %s has changed from %s to %s", in.Command[0], in.Interpreter, version)
	}
	return err
}
