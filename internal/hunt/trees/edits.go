package trees

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// edit returns a changed question, and may change the one that it is given. It
// finds its place by name, so it can follow other edits, and does nothing if that is gone.
type edit func(*corpus.Question) *corpus.Question

// stage is one sort of edits.
type stage struct {
	edits func(*corpus.Question) []edit
	bulk  bool // most of them hold, so they are first tried all at once
}

// stages go from coarse to fine. The fields come first, as a tree without them can be packed.
var stages = []stage{
	{edits: dropFields}, {edits: dropEntries, bulk: true}, {edits: dropRules, bulk: true},
	{edits: moveRules}, {edits: nameTheFile}, {edits: dropFolders}, {edits: rename}, {edits: simplifyRules},
}

func change(do func(q *corpus.Question, t *corpus.Tree)) edit {
	return func(q *corpus.Question) *corpus.Question {
		do(q, q.Tree)
		return q
	}
}

func without(list []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == name })
}

func dropFields(q *corpus.Question) []edit {
	edits := []edit{
		change(func(q *corpus.Question, t *corpus.Tree) {
			q.ExcludeRules, t.GlobalExcludeRules, t.Start, t.Worktree = nil, nil, "", false
		}),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.Start = "" }),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.Start = parent(t.Start) }),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.Worktree = false }),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.GlobalExcludeRules = nil }),
		change(func(q *corpus.Question, _ *corpus.Tree) { q.ExcludeRules = nil }),
		change(func(q *corpus.Question, _ *corpus.Tree) { q.IgnoreCase = false }),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.Repositories = nil }),
		change(func(_ *corpus.Question, t *corpus.Tree) { t.Tracked = nil }),
	}
	for _, link := range slices.Sorted(maps.Keys(q.Tree.Symlinks)) {
		edits = append(edits, replaceLink(link, ""))
		for _, target := range []string{"a", "b", "."} {
			edits = append(edits, replaceLink(link, target))
		}
	}
	return edits
}

// replaceLink gives a link another target, or with none makes it the file that it led to.
func replaceLink(link, target string) edit {
	return change(func(_ *corpus.Question, t *corpus.Tree) {
		if old, is := t.Symlinks[link]; is && target != "" {
			t.Symlinks[link] = target
		} else if is {
			t.Files[link] = t.Files[path.Join(parent(link), old)]
			delete(t.Symlinks, link)
		}
	})
}

func dropEntries(q *corpus.Question) (edits []edit) {
	for _, name := range entries(q.Tree) {
		edits = append(edits, change(func(_ *corpus.Question, t *corpus.Tree) {
			delete(t.Files, name)
			delete(t.Symlinks, name)
			t.Tracked = without(t.Tracked, name)
			t.Directories, t.Repositories = without(t.Directories, name), without(t.Repositories, name)
		}))
	}
	for _, name := range q.Tree.Tracked {
		edits = append(edits, change(func(_ *corpus.Question, t *corpus.Tree) { t.Tracked = without(t.Tracked, name) }))
	}
	return edits
}

// dropRules takes the lines of a long file in blocks, so that its cost does not grow with their square.
func dropRules(q *corpus.Question) (edits []edit) {
	for _, file := range ruleFiles(q) {
		rules := rulesOf(q, file)
		for block := range slices.Chunk(rules, 1+len(rules)/trialsPerPack) {
			if len(block) == 1 {
				edits = append(edits, replaceRule(file, block[0]))
				continue
			}
			sorted := slices.Sorted(slices.Values(block))
			edits = append(edits, change(func(q *corpus.Question, _ *corpus.Tree) {
				setRules(q, file, slices.DeleteFunc(rulesOf(q, file), func(rule string) bool {
					_, found := slices.BinarySearch(sorted, rule)
					return found
				}))
			}))
		}
	}
	return edits
}

// replaceRule puts any number of rules in the place of the first one with a text.
func replaceRule(file, rule string, with ...string) edit {
	return change(func(q *corpus.Question, _ *corpus.Tree) {
		rules := rulesOf(q, file)
		if i := slices.Index(rules, rule); i >= 0 {
			setRules(q, file, slices.Replace(rules, i, i+1, with...))
		}
	})
}

// moveRules brings rules towards the .gitignore at the root, in their order of rank.
func moveRules(q *corpus.Question) (edits []edit) {
	move := func(from, to string) {
		edits = append(edits, change(func(q *corpus.Question, t *corpus.Tree) {
			if rules := rulesOf(q, from); len(rules) > 0 && from[0] == '/' {
				setRules(q, to, append(rules, rulesOf(q, to)...))
				setRules(q, from, nil)
			} else if len(rules) > 0 {
				setRules(q, to, append(rulesOf(q, to), rules...))
				delete(t.Files, from)
			}
		}))
	}
	edits = append(edits, turnRound)
	move(excludeFile, corpus.IgnoreFile)
	move(globalFile, corpus.IgnoreFile)
	move(globalFile, excludeFile)
	for _, file := range filled(q.Tree) {
		if dir := parent(file); dir != "" {
			move(file, corpus.IgnoreFile)
			move(file, path.Join(parent(dir), corpus.IgnoreFile))
		}
		edits = append(edits, change(func(_ *corpus.Question, t *corpus.Tree) {
			if unended(t.Files[file]) {
				t.Files[file] += "\n"
			}
		}))
	}
	return edits
}

// turnRound keeps only the negated rules, as plain ones. A rule that is misread shows either way.
func turnRound(q *corpus.Question) *corpus.Question {
	if !mentions(q, "!") {
		return q
	}
	for _, file := range ruleFiles(q) {
		var rules []string
		for _, rule := range rulesOf(q, file) {
			if plain, negated := strings.CutPrefix(rule, "!"); negated {
				rules = append(rules, plain)
			}
		}
		if setRules(q, file, rules); len(rules) == 0 {
			delete(q.Tree.Files, file)
		}
	}
	return q
}

func mentions(q *corpus.Question, text string) bool {
	return slices.ContainsFunc(ruleFiles(q), func(file string) bool {
		return strings.Contains(strings.Join(rulesOf(q, file), "\n"), text)
	})
}

func editRules(q *corpus.Question, to func(string) string) *corpus.Question {
	for _, file := range ruleFiles(q) {
		rules := rulesOf(q, file)
		for i, rule := range rules {
			rules[i] = to(rule)
		}
		setRules(q, file, rules)
	}
	return q
}
