package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stayer is an adapter with a prepared tree, a child, and a child in a session
// of its own. It notes their numbers, and then answers or runs its argument.
const stayer = `echo '{"protocol":1,"name":"stayer","kinds":["ignore"],"needs_tree":true}'
read -r _
sleep 600 & child=$!
daemon=$(setsid sh -c 'echo $$; exec sleep 600 >/dev/null 2>&1' &)
echo $$ $child $daemon >pids.tmp && mv pids.tmp pids
$1
echo '{"seq":1,"result":true}'
`

// liveReplay is a replay process with its own working and temporary folder.
type liveReplay struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr bytes.Buffer
}

func newLiveReplay(t *testing.T, dir, then string, flags ...string) *liveReplay {
	if err := os.WriteFile(filepath.Join(dir, "stayer.sh"), []byte(stayer), 0o600); err != nil {
		t.Fatal(err)
	}
	r := &liveReplay{t: t}
	r.Cmd = exec.Command("globoracle", append(flags, "--id", "report-lone-bang", "--timeout", "1h", "--subject-cmd", "sh stayer.sh "+then)...)
	r.Dir, r.Env, r.Stdout, r.Stderr = dir, append(os.Environ(), "TMPDIR="+dir), &r.stdout, &r.stderr
	return r
}

func (r *liveReplay) await(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Errorf("gave up waiting for %s", what)
			return
		}
	}
}

// begin starts the replay, and returns the numbers of the adapter's processes.
func (r *liveReplay) begin() (pids []int) {
	r.t.Helper()
	if err := r.Start(); err != nil {
		r.t.Fatal(err)
	}
	r.await("the adapter", func() bool {
		noted, _ := os.ReadFile(filepath.Join(r.Dir, "pids"))
		for word := range strings.FieldsSeq(string(noted)) {
			pid, _ := strconv.Atoi(word)
			pids = append(pids, pid)
		}
		return len(pids) == 3
	})
	r.t.Cleanup(func() {
		for _, pid := range pids {
			if isRunning(pid) {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
		}
	})
	return pids
}

func isRunning(pid int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err == nil && !bytes.Contains(stat, []byte(") Z "))
}

func (r *liveReplay) sandboxes() int {
	found, _ := filepath.Glob(filepath.Join(r.Dir, "globoracle-sandbox-*"))
	return len(found)
}

// wantEnd checks how the replay ends, and that it leaves nothing behind.
func (r *liveReplay) wantEnd(status int, stderr string, pids []int) {
	r.t.Helper()
	err := r.Wait()
	if r.ProcessState.ExitCode() != status || r.stderr.String() != stderr || r.sandboxes() > 0 {
		r.t.Errorf("%v, with %d sandboxes left and on stderr %q", err, r.sandboxes(), &r.stderr)
	}
	for _, pid := range pids {
		r.await(fmt.Sprint("the end of process ", pid), func() bool { return !isRunning(pid) })
	}
}

func TestAnInterruptedReplayLeavesNothing(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		r := newLiveReplay(t, t.TempDir(), "wait", "replay", "--known", "known.jsonl", "--update-known")
		pids := r.begin()
		if err := r.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		r.wantEnd(130, "globoracle: interrupted\n", pids)
		if _, err := os.Stat(filepath.Join(r.Dir, "known.jsonl")); err == nil || r.stdout.Len() > 0 {
			t.Errorf("%v: it wrote the known file, or the report %q", signal, &r.stdout)
		}
	}
}

func TestAClosedPipeEndsAReplayQuietly(t *testing.T) {
	for _, output := range []string{"-", "/dev/stdout"} {
		r := newLiveReplay(t, t.TempDir(), "", "replay", "--output", output)
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		defer writer.Close()
		r.Stdout = writer
		r.wantEnd(141, "", r.begin())
	}
}

func TestTheNextReplayClearsUpAfterAKilledOne(t *testing.T) {
	killed := newLiveReplay(t, t.TempDir(), "wait", "replay")
	pids := killed.begin()
	if err := killed.Process.Kill(); err != nil || killed.Wait() == nil || killed.sandboxes() != 1 {
		t.Fatalf("%v, with %d sandboxes", err, killed.sandboxes())
	}
	killed.await("the adapter's end", func() bool { return !isRunning(pids[0]) })
	if err := os.Remove(filepath.Join(killed.Dir, "pids")); err != nil {
		t.Fatal(err)
	}
	next := newLiveReplay(t, killed.Dir, "", "replay")
	next.wantEnd(0, "", next.begin())
}
