package lineup

import (
	"context"
	"fmt"
	"os"

	"github.com/globoracle/globoracle/adapters/process"
	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/sandbox"
	"github.com/globoracle/globoracle/oracles"
)

// ServeCommand is this program's hidden command that runs a Spec's Serve. Its
// arguments are NAME@VERSION and, if there is one, the library.
const ServeCommand = "adapter"

func (l *Lineup) openCommand(ctx context.Context, m *oracles.Implementation, args []string) error {
	greeting, err := l.start(ctx, m, child.Program{Args: args})
	if err != nil {
		return fmt.Errorf("%s did not start: %w", text.Command(args...), err)
	}
	m.Name = greeting.Name
	return nil
}

func (l *Lineup) openBuiltIn(ctx context.Context, m *oracles.Implementation, choice Choice) error {
	ref := choice.Ref
	var args, library []string
	if ref.Recipe != nil {
		installed, err := l.installed(ctx, choice)
		if err != nil {
			return err
		}
		args, library, m.SHA256 = installed.Command, []string{installed.Artifact}, installed.SHA256
	} else if ref.Version != ref.Pin {
		return unavailableError{fmt.Errorf("%s is compiled into globoracle, at version %s only", ref.Name, ref.Pin)}
	}
	if ref.Serve != nil {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		args = append([]string{self, ServeCommand, ref.Name + "@" + ref.Version}, library...)
	}
	if _, err := l.start(ctx, m, child.Program{Args: args, Env: sandbox.Environment(os.DevNull)}); err != nil {
		return fmt.Errorf("%s did not start: %w", ref, err)
	}
	return nil
}

func (l *Lineup) start(ctx context.Context, m *oracles.Implementation, program child.Program) (process.Greeting, error) {
	program.Timeout = l.options.Timeout
	adapter, err := process.Start(ctx, program, nil)
	if err != nil {
		return process.Greeting{}, err
	}
	l.atClose(func() error {
		adapter.Close()
		return nil
	})
	greeting := adapter.Greeting
	m.Adapter, m.Version, m.Kinds, m.Gaps = adapter, greeting.Version, greeting.Kinds, greeting.Gaps
	return greeting, nil
}
