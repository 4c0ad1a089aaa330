package cli

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/internal/base/progress"
	"github.com/globoracle/globoracle/internal/conform/vectors"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/report"
)

func vectorsCommand() *cli.Command {
	return &cli.Command{
		Name:      "vectors",
		Usage:     "show that a verifier refuses what it must, and for the right reason",
		ArgsUsage: "DIR",
		Description: "DIR and its subfolders hold each document beside its NN-name.expected.json. No shell runs CMD. In it, {file} is\n" +
			"the document, {ledger} its ledger, {ledger_flag} '--ledger PATH' or nothing, {key} its key file, and {python} python3.\n\n" +
			examples("vectors conformance/vectors --cmd 'globoracle validate --format json {file}' --capabilities",
				"vectors spec/vectors --cmd 'verify {file} --json{ledger_flag}' --implementation mine --allow-gaps"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "cmd", Usage: "run `CMD` on each vector (required)"},
			&cli.StringFlag{Name: "implementation", Usage: "take the table and the gaps of `NAME` in the registry", DefaultText: "the table that CMD names, and no gaps"},
			&cli.StringFlag{Name: "registry", Usage: "read the check ids from `FILE`", DefaultText: "registry.json in DIR or the two folders above it", TakesFile: true},
			&cli.BoolFlag{Name: "capabilities", Usage: "compare the ids that the verifier prints with its table"},
			jobsFlag("run `N` vectors at once"),
			timeoutFlag(lineup.DefaultTimeout), allowGapsFlag(),
		}, outputFlags()),
		Action: runVectors,
	}
}

func runVectors(c *cli.Context) error {
	if c.NArg() != 1 || !c.IsSet("cmd") {
		return errors.New("vectors takes one folder and --cmd, as in: globoracle vectors DIR --cmd 'verify {file}'")
	}
	verifier, err := vectors.ParseVerifier(c.String("cmd"))
	if err != nil {
		return fmt.Errorf("--cmd: %w", err)
	}
	suite, err := vectors.Load(c.Args().First())
	if err != nil {
		return err
	}
	r, err := runSuite(c, suite, verifier)
	if err != nil {
		return err
	}
	return emit(c, r)
}

// runSuite runs the suite as the flags say, and shows progress.
func runSuite(c *cli.Context, suite *vectors.Suite, verifier vectors.Verifier) (*report.Report, error) {
	registry, err := vectorRegistry(c, suite)
	if err != nil {
		return nil, err
	}
	var done atomic.Int64
	defer progress.Show(c.App.ErrWriter, func() string { return fmt.Sprintf("%d of %d vectors", done.Load(), suite.Len()) })()
	return suite.Run(c.Context, vectors.Options{
		Verifier: verifier, Registry: registry, Implementation: c.String("implementation"), Capabilities: c.Bool("capabilities"),
		Jobs: c.Int("jobs"), Timeout: c.Duration("timeout"), Progress: func() { done.Add(1) },
	})
}

func vectorRegistry(c *cli.Context, suite *vectors.Suite) (*vectors.Registry, error) {
	if c.IsSet("registry") {
		return vectors.ReadRegistry(c.String("registry"))
	}
	return suite.FindRegistry()
}
