//go:build unix

package manual

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/internal/lineup/provision"
	"github.com/globoracle/globoracle/internal/lineup/registry"
	"github.com/globoracle/globoracle/internal/testing/testenv"
)

const root = "../../.."

var (
	shellBlock  = regexp.MustCompile("(?ms)^(<!-- not run: [^\n]+ -->\n+)? *```sh\n(.*?)^ *```$")
	anyBlock    = regexp.MustCompile("(?ms)^```.*?^```$|`[^`\n]*`")
	wantedExit  = regexp.MustCompile(`# exits (\d+)$`)
	link        = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
	generated   = regexp.MustCompile(`(?s)<!-- \w+:begin -->.*?<!-- \w+:end -->`)
)

// pages returns each page's text by its path from the root.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, glob := range []string{"README.md", "docs/*.md", "docs/*/*.md"} {
		names, _ := fs.Glob(os.DirFS(root), glob)
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(root, name))
			if err != nil {
				t.Fatal(err)
			}
			texts[name] = string(data)
		}
	}
	return texts
}

func TestLinksLeadSomewhere(t *testing.T) {
	all, linked := pages(t), map[string]bool{"README.md": true}
	for name, page := range all {
		for _, found := range link.FindAllStringSubmatch(anyBlock.ReplaceAllString(page, ""), -1) {
			target := filepath.Join(filepath.Dir(name), cmp.Or(found[1], filepath.Base(name)))
			if found[2] != "" && !slices.Contains(anchors(all[target]), found[2]) {
				t.Errorf("%s links to %s#%s, which has no such heading", name, found[1], found[2])
			}
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, found[1])
			}
			linked[target] = true
		}
	}
	for name := range all {
		if !linked[name] {
			t.Errorf("no page links to %s", name)
		}
	}
}

func anchors(page string) (all []string) {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return all
}

func TestTheManualIsShort(t *testing.T) {
	const limit = 20_000
	words := 0
	for _, page := range pages(t) {
		words += len(strings.Fields(generated.ReplaceAllString(page, "")))
	}
	if t.Log(words, "words"); words > limit {
		t.Errorf("the manual has %d words beside what is generated, and the limit is %d", words, limit)
	}
}

// script returns a page's commands, each followed by a check of its exit status.
func script(page string) string {
	var s strings.Builder
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		for command := range strings.Lines(strings.ReplaceAll(block[2], "\\\n", "")) {
			if command = strings.TrimSpace(command); block[1] != "" || command == "" || command[0] == '#' {
				continue
			}
			want := cmp.Or(append(wantedExit.FindStringSubmatch(command), "", "")[1], "0")
			fmt.Fprintf(&s, "cat <<'END'\n$ %[1]s\nEND\n%[1]s\nstatus=$?; [ $status = %[2]s ] || { echo \"exit status $status, want %[2]s\"; exit 1; }\n", command, want)
		}
	}
	return s.String()
}

func TestCommandsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a build of its own, so it adds nothing to a run under -race")
	}
	cache := provision.Cache{Dir: testenv.CacheDir(t)}
	bin := t.TempDir()
	for _, ref := range append(registry.All().Oracles()[1:], registry.All().Subjects()...) { // Git may be on PATH instead
		if ref.Recipe == nil {
			continue
		}
		if installed, err := cache.Find(ref); err != nil {
			testenv.Missing(t, err)
		} else if ref.Name == "rg" { // the manual's lister
			shell(t, bin, `ln -s "$1" rg`, installed.Artifact)
		}
	}
	shell(t, root, `go build -o "$1/globoracle" ./cmd/globoracle`, bin)
	for name, page := range pages(t) {
		commands := script(page)
		if commands == "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkout := t.TempDir()
			shell(t, root, copyCheckout, checkout)
			shell(t, checkout, `PATH=$1:$PATH`+"\n"+commands, bin)
		})
	}
}

const copyCheckout = `set -eo pipefail
tar -c --exclude .git --exclude .tools --exclude ./dist --exclude target . | tar -x -C "$1"
cd "$1" && git init -q && git add -A
git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy`

func shell(t *testing.T, dir, script, argument string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "bash", "-c", script, "bash", argument)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, out[max(0, len(out)-4000):])
	}
}
