package cli

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/oracles"
)

// askingFlags are for every command that asks an implementation.
func askingFlags() []cli.Flag { return askingFlagsWithin(lineup.DefaultTimeout) }

// askingFlagsWithin is askingFlags with another default for --timeout.
func askingFlagsWithin(timeout time.Duration) []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "setup", Usage: "first install what is missing"},
		gitFlag(),
		jobsFlag("ask `N` batches at once"),
		timeoutFlag(timeout),
	}
}

func jobsFlag(usage string) cli.Flag {
	return &cli.IntFlag{Name: "jobs", Aliases: []string{"j"}, Usage: usage, DefaultText: "one per processor",
		Action: func(_ *cli.Context, n int) error { return positive("--jobs", n) }}
}

func gitFlag() cli.Flag {
	return &cli.StringFlag{Name: "git", Usage: "use the Git at `PATH` as the oracle", TakesFile: true}
}

func timeoutFlag(usual time.Duration) cli.Flag {
	return &cli.DurationFlag{Name: "timeout", Value: usual, Usage: "allow `TIME` for one answer",
		Action: func(_ *cli.Context, d time.Duration) error { return positive("--timeout", d) }}
}

func isolateFlag() cli.Flag {
	return &cli.BoolFlag{Name: "isolate", Usage: "give each case of Git or bash a folder and a process of its own"}
}

func positive[N int | time.Duration](flag string, n N) error {
	if n <= 0 {
		return errors.New(flag + " must be more than 0")
	}
	return nil
}

// lineupOptions reads askingFlags and isolateFlag.
func lineupOptions(c *cli.Context) lineup.Options {
	return lineup.Options{
		Git: c.String("git"), Isolate: c.Bool("isolate"), Setup: c.Bool("setup"), Timeout: c.Duration("timeout"),
		Args: projectArgs(c), Log: c.App.ErrWriter,
	}
}

// withLineup runs work with the chosen implementations, and ends them after it.
func withLineup[T any](c *cli.Context, options lineup.Options, chosen []lineup.Choice, work func([]*oracles.Implementation) (T, error)) (T, error) {
	l, err := lineup.New(options)
	if err != nil {
		var none T
		return none, err
	}
	defer l.Close()
	return work(l.Open(c.Context, chosen...))
}

// coordinate judges the cases with the implementations, and shows progress.
func coordinate(c *cli.Context, cases []*corpus.Case, implementations []*oracles.Implementation) (*oracles.Table, error) {
	var done atomic.Int64
	defer progress.Show(c.App.ErrWriter, func() string {
		return fmt.Sprintf("%d of %d results", done.Load(), len(cases)*len(implementations))
	})()
	coordinator := oracles.Coordinator{Jobs: c.Int("jobs"), Progress: func(n int) { done.Add(int64(n)) }}
	return coordinator.Run(c.Context, cases, implementations)
}
