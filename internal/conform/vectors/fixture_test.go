package vectors_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/cli"
	"github.com/globoracle/globoracle/internal/report"
)

// asVerifier as the first argument makes the test binary a verifier.
const asVerifier = "verifier"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == asVerifier {
		os.Exit(verify(os.Args[2], os.Args[3:]))
	}
	os.Exit(m.Run())
}

func verify(mode string, args []string) int {
	switch mode {
	case "receipts":
		return verifyReceipt(args)
	case "say": // STATUS STDOUT STDERR
		fmt.Print(args[1])
		fmt.Fprint(os.Stderr, args[2])
		var status int
		_, _ = fmt.Sscan(args[0], &status)
		return status
	case "dies":
		fmt.Fprintln(os.Stderr, "refused: NaN")
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		fallthrough
	case "hangs":
		time.Sleep(time.Minute)
		return 1
	}
	return wrapValidate(mode, corpus.Check(args[0]), args[1])
}

// wrapValidate runs the real validate, and spoils its verdict in one way.
func wrapValidate(mode string, name corpus.Check, file string) int {
	var stdout bytes.Buffer
	status := cli.Run(context.Background(), []string{"globoracle", "validate", "--format", "json", file}, nil, &stdout, os.Stderr)
	var printed struct{ Checks []report.Check }
	if json.Unmarshal(stdout.Bytes(), &printed) != nil {
		return status
	}
	checks := printed.Checks
	i := slices.IndexFunc(checks, func(c report.Check) bool { return c.Name == name })
	switch mode {
	case "real":
		_, _ = io.Copy(os.Stdout, &stdout)
		return status
	case "disables":
		checks[i].Status = report.CheckPass
	case "skips":
		checks[i].Status = report.CheckSkip
	case "omits":
		checks = slices.Delete(checks, i, i+1)
	case "reverses":
		slices.Reverse(checks)
	}
	return printVerdict(checks)
}

func printVerdict(checks []report.Check) int {
	failed := slices.ContainsFunc(checks, func(c report.Check) bool { return c.Status == report.CheckFail })
	_ = json.NewEncoder(os.Stdout).Encode(map[string]any{"ok": !failed, "checks": checks})
	if failed {
		return 1
	}
	return 0
}

// verifyReceipt checks a made-up format: {"events": N, "seal": KEY}, where N is
// the number of lines in a ledger.
func verifyReceipt(args []string) int {
	flags := flag.NewFlagSet("receipts", flag.ExitOnError)
	ledger, key := flags.String("ledger", "", ""), flags.String("key", "", "")
	flags.Bool("json", false, "")
	_ = flags.Parse(args[1:])
	var receipt struct {
		Events int
		Seal   string
	}
	document, events := contents(args[0]), contents(*ledger)
	if err := json.Unmarshal([]byte(document), &receipt); err != nil {
		fmt.Fprintf(os.Stderr, "%s: not JSON: %s\n", args[0], document)
		return 2
	}
	for line := range strings.Lines(events) {
		if !json.Valid([]byte(line)) {
			fmt.Fprintf(os.Stderr, "%s: bad event: %s\n", *ledger, line)
			return 2
		}
	}
	return printVerdict([]report.Check{
		{Name: "count", Status: statusOf(*ledger != "", receipt.Events == strings.Count(events, "\n"))},
		{Name: "seal", Status: statusOf(*key != "", receipt.Seal == strings.TrimSpace(contents(*key)))},
	})
}

func statusOf(judged, holds bool) report.CheckStatus {
	switch {
	case !judged:
		return report.CheckSkip
	case holds:
		return report.CheckPass
	}
	return report.CheckFail
}

func contents(path string) string {
	data, _ := os.ReadFile(filepath.Clean(path))
	return string(data)
}
