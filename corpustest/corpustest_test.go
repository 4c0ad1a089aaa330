package corpustest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/corpustest"
	"github.com/globoracle/globoracle/oracles"
)

const sample = "../examples/gotest/testdata/cases.jsonl"

var faulty = map[string]struct {
	answer oracles.Func
	want   string
}{
	"wrong": {func(*corpus.Question) oracles.Reply { return oracles.Reply{Answer: corpus.Verdict(false)} }, "undeclared divergence"},
	"mute":  {func(*corpus.Question) oracles.Reply { return oracles.Reply{} }, "gave no answer"},
	"panic": {func(*corpus.Question) oracles.Reply { panic("boom") }, "panic: boom"},
	"idle":  {func(*corpus.Question) oracles.Reply { return oracles.Reply{Unsupported: "no"} }, "answered no case at all"},
}

// A failing test cannot be observed from inside, so each runs in a child.
func TestFaultySubjectsFail(t *testing.T) {
	if name := os.Getenv("FAULTY_SUBJECT"); name != "" {
		corpustest.Run(t, corpustest.Subject{Name: name, Kinds: []corpus.Kind{corpus.MatchGlobPath}, Answer: faulty[name].answer}, sample)
		return
	}
	for name, fault := range faulty {
		cmd := exec.Command(os.Args[0], "-test.run=^TestFaultySubjectsFail$")
		cmd.Env = append(os.Environ(), "FAULTY_SUBJECT="+name)
		out, err := cmd.CombinedOutput()
		if err == nil || !strings.Contains(string(out), fault.want) {
			t.Errorf("%s: error %v, want a failure that says %q:\n%s", name, err, fault.want, out)
		}
	}
}
