//go:build linux

package bench

import (
	"bufio"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/testing/testenv"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == echoArgument {
		echo()
		return
	}
	testenv.Main(m)
}

// program is the globoracle command, built for a benchmark.
type program struct {
	path string
	env  []string
}

func build(b *testing.B) program {
	b.Helper()
	path := filepath.Join(b.TempDir(), "globoracle")
	if out, err := exec.Command("go", "build", "-o", path, "../../../cmd/globoracle").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program{path, os.Environ()}
}

func (p program) command(args ...string) *exec.Cmd {
	cmd := exec.Command(p.path, args...)
	cmd.Env = p.env
	return cmd
}

// measure runs a command that must exit with status, and returns its mean time.
func (p program) measure(b *testing.B, status int, args ...string) time.Duration {
	// A child's peak is never reported below this process's own, so lower that.
	debug.FreeOSMemory()
	must(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	var peak int64
	for b.Loop() {
		cmd := p.command(args...)
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
			b.Fatalf("%v: %v, want exit status %d", args, err, status)
		}
		peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(float64(peak)*1024/1e6, "peak-MB")
	return b.Elapsed() / time.Duration(b.N)
}

func writeCorpus(b *testing.B, cases iter.Seq[corpus.Case]) string {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "cases.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	w, n := bufio.NewWriter(file), 0
	for c := range cases {
		n++
		c.ID = "case-" + strconv.Itoa(n)
		w.Write(append(c.AppendJSON(w.AvailableBuffer()), '\n'))
	}
	if err := w.Flush(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
