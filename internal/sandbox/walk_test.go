//go:build unix

package sandbox

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

type names = map[string]string

func walkOf(t corpus.Tree) *corpus.Question { return &corpus.Question{Kind: corpus.Walk, Tree: &t} }

func TestLayAWalk(t *testing.T) {
	q := walkOf(corpus.Tree{
		Files: names{"a/b": "x\r\n\xff", "c": ""}, Directories: []string{"e/f", "a"}, Symlinks: names{"l/m": "../a"},
		GlobalExcludeRules: []string{"g", "h"}, Start: "a",
	})
	s := used(t)
	site := must(s.Lay(q))
	if got := listing(site.Root); !slices.Equal(got, []string{"a/", "a/b=x\r\n\xff", "c=", "e/", "e/f/", "l/", "l/m@"}) {
		t.Errorf("the tree is %q", got)
	}
	if got := listing(site.Home); !slices.Contains(got, ".config/git/ignore=g\nh\n") {
		t.Errorf("the home is %q", got)
	}
	again := must(s.Lay(site.Placed(q)))
	if again.Remove(); again.Start(q) != filepath.Join(site.Root, "a") || !exists(site.Root) || q.Tree.Root != "" {
		t.Errorf("a placed walk was moved to %s, or removed", again.Root)
	}
	if site.Remove(); exists(site.Root) || exists(site.Home) {
		t.Error("the site is still there")
	}
}

func TestNoWalkReachesOutside(t *testing.T) {
	base := scratch(t)
	s := used(t)
	for _, tree := range []corpus.Tree{
		{Files: names{"../x": ""}}, {Files: names{base + "/x": ""}}, {Files: names{".git/config": ""}},
		{Directories: []string{"../x"}}, {Repositories: []string{"../x"}}, {Tracked: []string{"../x"}}, {Start: ".."},
		{Symlinks: names{"l": ".."}}, {Symlinks: names{"l": base}}, {Symlinks: names{"../l": "x"}},
		{Symlinks: names{"d/l": "..", "m": "d/l/.."}},
		{Symlinks: names{"l": "."}, Files: names{"l/x": ""}}, {Symlinks: names{"l": ".", "l/m": ".."}},
		{Symlinks: names{"l": "."}, Start: "l"}, {Symlinks: names{"l": "."}, Repositories: []string{"l"}},
	} {
		if _, err := s.Lay(walkOf(tree)); err == nil {
			t.Errorf("%+v was laid out", tree)
		}
	}
}

func TestAKindWithoutRulesGetsAPlainFolder(t *testing.T) {
	r := must(used(t).Prepare(&corpus.Question{Kind: corpus.BashGlob, Path: "d/e"}))
	if got := listing(r.Dir); !slices.Equal(got, []string{"d/", "d/e="}) || exists(filepath.Join(r.Dir, ".git")) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkLay(b *testing.B) {
	const count = 10_000
	q := walkOf(corpus.Tree{Files: names{}})
	for i := range count {
		q.Tree.Files[fmt.Sprintf("%d/d%d/f%d", i/20, i%4, i)] = ""
	}
	s := new(Sandbox)
	defer s.Close()
	for b.Loop() {
		must(s.Lay(q)).Remove()
	}
	b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "files/s")
}
