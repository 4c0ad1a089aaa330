package conform

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/conform/convert"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/testing/testenv"
)

// TestMain lets the test binary be a converter: "convert FAULT FROM TO".
func TestMain(m *testing.M) {
	if len(os.Args) != 5 || os.Args[1] != "convert" {
		testenv.Main(m)
		return
	}
	out, err := convertStdin(os.Args[2], convert.Pair{From: convert.Format(os.Args[3]), To: convert.Format(os.Args[4])})
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(out)
}

func testConverter(fault string) []string {
	return []string{os.Args[0], "convert", fault, "{from}", "{to}"}
}

// convertStdin is a right converter, with at most one small fault.
func convertStdin(fault string, pair convert.Pair) (string, error) {
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		return "", err
	}
	input := string(data)
	switch fault {
	case "drops-anchors":
		input = strings.ReplaceAll(input, `"/`, `"`)
	case "drops-negations":
		input = strings.ReplaceAll(input, `"!`, `"#`)
	case "reads-comments-as-rules":
		input = strings.Replace(input, `"rules":["a","#`, `"rules":["a","\\#`, 1)
	case "reads-caret-as-member":
		input = strings.ReplaceAll(input, "[^", `[\^`)
	case "doubles-backslashes":
		input = strings.ReplaceAll(input, `\`, `\\`)
	}
	if !pair.IsScenario() {
		return convert.BuiltIn(context.Background(), pair, input)
	}
	return askOracle(pair, input)
}

func askOracle(pair convert.Pair, scenario string) (string, error) {
	l, err := lineup.New(lineup.Options{})
	if err != nil {
		return "", err
	}
	defer l.Close()
	choice, err := lineup.Oracle(registry.All(), map[convert.Format]string{convert.IgnoreScenario: "git", convert.GlobScenario: "zlob"}[pair.From])
	if err != nil {
		return "", err
	}
	m := l.Open(context.Background(), choice)[0]
	return convert.Through(m, m.Adapter)(context.Background(), pair, scenario)
}
