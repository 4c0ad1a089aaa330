package trees

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/hunt/generate"
)

// addLinks makes links to files, to folders, to one of their own parents, and to nothing.
func (b *builder) addLinks() {
	if !b.scope.Has("symlinks") || !b.wants(symlink, 12, 25) {
		return
	}
	for range 1 + b.IntN(3) {
		name := path.Join(b.anyFolder(), b.name()+generate.Pick(b.Generator, "", "b")+b.suffix)
		target := generate.Pick(b.Generator, b.innerFolder(), b.innerFolder(), b.anyFile(), b.anyFile(), "nothing")
		if b.addLink(name, target) {
			b.files, b.aims = append(b.files, name), append(b.aims, name)
		}
	}
}

// addLink takes a target from the root.
func (b *builder) addLink(name, target string) bool {
	relative, err := filepath.Rel(path.Dir(name), path.Clean(target))
	if err != nil || !b.claim(name) {
		return false
	}
	b.q.Tree.Symlinks[name] = filepath.ToSlash(relative)
	return true
}

func (b *builder) anyFile() string {
	if len(b.files) == 0 {
		return b.Name()
	}
	return generate.Pick(b.Generator, b.files...)
}

// addSetting draws what holds for the whole of a run of the tool.
func (b *builder) addSetting() {
	t := b.q.Tree
	b.q.IgnoreCase = b.scope.Has("git_ignorecase") && b.wants(caseFolding, 6, 10)
	t.Worktree = b.scope.Has("worktree") && b.wants(worktree, 0, 25)
	if b.scope.Has("start") && b.wants(start, 0, 50) {
		t.Start = b.innerFolder()
	}
	if b.scope.Has("global_exclude_rules") && b.wants(globalExcludes, 0, 40) {
		t.GlobalExcludeRules = b.textRules()
	}
	if b.scope.Has("exclude_rules") && (b.wants(excludes, 0, 45) || t.Worktree && b.wants(excludes, 0, 70)) {
		b.q.ExcludeRules = b.textRules()
	}
}

// addRepositories is sparing, as each costs Git a process, in a pack too.
func (b *builder) addRepositories() {
	t := b.q.Tree
	if !b.scope.Has("repositories") || !b.wants(repository, 2, 30) {
		return
	}
	for range generate.Pick(b.Generator, 1, 1, 1, 2) {
		dir := b.innerFolder()
		if b.Chance(60) {
			dir = parent(b.aim(""))
		}
		if dir != "" && b.taken[strings.ToLower(dir)] == dir && !slices.Contains(t.Repositories, dir) {
			t.Repositories = append(t.Repositories, dir)
		}
	}
}

// addTracked favours the files that rules were made for, as the index changes nothing for the others.
func (b *builder) addTracked() {
	t := b.q.Tree
	if !b.scope.Has("tracked") || !b.wants(tracked, 12, 25) || len(b.files) == 0 {
		return
	}
	for range 1 + b.IntN(3) {
		t.Tracked = append(t.Tracked, b.aim(""))
	}
	if name := path.Join(b.anyFolder(), "gone"+b.suffix); b.wants(trackedAndGone, 10, 10) && b.claim(name) {
		t.Tracked = append(t.Tracked, name)
	}
	t.Tracked = slices.Compact(slices.Sorted(slices.Values(t.Tracked)))
}
