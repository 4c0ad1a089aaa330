package child

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// running counts a zombie as gone, since a container may have nothing to reap it.
func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + strings.TrimSpace(pid) + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func wantGone(t *testing.T, pid string) {
	t.Helper()
	number, err := strconv.Atoi(strings.TrimSpace(pid))
	if err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); running(pid); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("process %d still ran (killing it: %v)", number, syscall.Kill(number, syscall.SIGKILL))
		}
	}
}

func TestDescendantsEndWithTheProgram(t *testing.T) {
	// The descendant holds the pipes open, which must not hold up Run.
	pid, err := Succeed(t.Context(), script(`sleep 600 & echo $!`))
	if err != nil {
		t.Fatal(err)
	}
	wantGone(t, string(pid))
}

func TestCancellingKillsTheGroup(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var pid string
	cmd := Command(ctx, script(`sleep 600 & echo $!; wait`))
	cmd.Stdout = onWrite(func(text string) {
		pid = text
		cancel()
	})
	wantError(t, cmd.Run(), "killed")
	wantGone(t, pid)
}

func TestAdoptOrphansKillsWhatLeftItsGroup(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	earlier := Command(t.Context(), Program{Args: []string{"sleep", "600"}})
	if err := earlier.Start(); err != nil {
		t.Fatal(err)
	}
	killAll := AdoptOrphans()
	// The substitution returns once the orphan, in its own session, has let go of the pipe.
	pid, err := Succeed(t.Context(), script(`echo $(setsid sh -c 'echo $$; exec sleep 600 >/dev/null 2>&1' &)`))
	if err != nil || !running(string(pid)) {
		t.Fatalf("no orphan: %q, %v", pid, err)
	}
	killAll()
	wantGone(t, string(pid))
	if !running(strconv.Itoa(earlier.Process.Pid)) {
		t.Error("a child from before was killed too")
	}
	Kill(earlier)
	wantError(t, earlier.Wait(), "killed")
}

func TestAChildDiesWithAKilledParent(t *testing.T) {
	if os.Getenv("CHILD_TEST_PARENT") != "" {
		cmd := Command(t.Context(), Program{Args: []string{"sleep", "600"}})
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = os.Stdout.WriteString(strconv.Itoa(cmd.Process.Pid))
		t.Fatal(syscall.Kill(os.Getpid(), syscall.SIGKILL))
	}
	parent := Command(t.Context(), Program{Args: []string{os.Args[0], "-test.run=^" + t.Name() + "$"}, Env: append(os.Environ(), "CHILD_TEST_PARENT=1")})
	pid, err := parent.Output()
	wantError(t, err, "killed")
	wantGone(t, string(pid))
}
