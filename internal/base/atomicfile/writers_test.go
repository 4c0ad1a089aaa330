//go:build unix

package atomicfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	writers, editsEach = 10, 50
	writerVariable     = "ATOMICFILE_TEST_WRITER"
)

// TestMain makes this binary one of the writers, if it is started as one.
func TestMain(m *testing.M) {
	name := os.Getenv(writerVariable)
	if name == "" {
		os.Exit(m.Run())
	}
	for done := 0; done < editsEach; {
		line := fmt.Sprintf("%s-%d\n", name, done)
		old, _ := os.ReadFile("f") // the first writer creates it
		if err := Replace("f", old, append(slices.Clone(old), line...)); err == nil {
			fmt.Print(line)
			done++
		} else if !errors.Is(err, ErrChanged) {
			panic(err)
		}
	}
}

func TestConcurrentWritersLoseNoAcknowledgedEdit(t *testing.T) {
	self, err := os.Executable()
	must(t, err)
	t.Chdir(t.TempDir())
	var started [writers]*exec.Cmd
	var acknowledged [writers]bytes.Buffer
	for i := range started {
		started[i] = exec.CommandContext(t.Context(), self)
		started[i].Env = append(os.Environ(), fmt.Sprintf("%s=%d", writerVariable, i))
		started[i].Stdout, started[i].Stderr = &acknowledged[i], os.Stderr
		must(t, started[i].Start())
	}
	var want []string
	for i, writer := range started {
		must(t, writer.Wait())
		want = append(want, strings.Fields(acknowledged[i].String())...)
	}
	data, err := os.ReadFile("f")
	must(t, err)
	got := strings.Fields(string(data))
	slices.Sort(got)
	slices.Sort(want)
	if len(want) != writers*editsEach || !slices.Equal(got, want) {
		t.Errorf("%d edits were acknowledged, and the file has %d", len(want), len(got))
	}
	if left, err := os.ReadDir("."); err != nil || len(left) != 1 {
		t.Errorf("the folder holds %v, %v", left, err)
	}
}
