package trees

import (
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// The plain features of a tree. A walker can get each wrong in several ways, so none stands for one fault.
const (
	anchored       = "anchored"
	caseFolding    = "case folding"
	emptyFolder    = "empty folder"
	excludes       = "exclude file"
	globalExcludes = "global exclude file"
	linkToFolder   = "link to folder"
	nestedFile     = "nested file"
	repository     = "inner repository"
	rulesBeside    = "rules of another folder"
	severalFiles   = "several rule files"
	severalRules   = "several rules"
	start          = "start folder"
	symlink        = "symlink"
	tracked        = "tracked"
	worktree       = "worktree"
)

// The telling ones.
const (
	linkedRules    = "linked rule file"
	longRuleFile   = "over 45 rules"
	noFinalLineEnd = "no final line end"
	ruleFolder     = "folder named .gitignore"
	specialName    = "special name"
	trackedAndGone = "tracked and gone"
	wideFolder     = "over 30 files in a folder"
)

// How many files in a folder, and lines in a file, are unusual.
const (
	wide = 31
	long = 46
)

var (
	plainFeatures = []string{
		anchored, caseFolding, emptyFolder, excludes, globalExcludes, linkToFolder, nestedFile, repository,
		rulesBeside, severalFiles, severalRules, start, symlink, tracked, worktree,
	}
	tellingFeatures = []string{linkedRules, longRuleFile, noFinalLineEnd, ruleFolder, specialName, trackedAndGone, wideFolder}
	vocabulary      = syntax.Common.Extend(plainFeatures, tellingFeatures)

	anchors = vocabulary.Shape("leading slash", "inner slash")
	// incidental are features that a fault of the tree's layout needs only to have some rule match some file.
	incidental = vocabulary.Shape("*", "?", "text before *", "text after *", "dot name")
)

func shapeOf(q *corpus.Question) syntax.Shape {
	layout, text := layoutShape(q), nameShape(q.Tree).With(ruleShape(q))
	vocabulary.Mark(&text, text.Meets(anchors), anchored)
	if layout != (syntax.Shape{}) {
		text = text.Without(incidental)
	}
	return layout.With(text.Without(anchors).Without(vocabulary.Shape("dot")))
}

func layoutShape(q *corpus.Question) (s syntax.Shape) {
	t := q.Tree
	mark := func(condition bool, name string) { vocabulary.Mark(&s, condition, name) }
	mark(q.IgnoreCase, caseFolding)
	mark(len(q.ExcludeRules) > 0, excludes)
	mark(len(t.GlobalExcludeRules) > 0, globalExcludes)
	mark(len(t.Directories) > 0, emptyFolder)
	mark(len(t.Repositories) > 0, repository)
	mark(t.Start != "", start)
	mark(t.Worktree, worktree)
	for _, name := range t.Tracked {
		_, isFile := t.Files[name]
		mark(true, tracked)
		mark(!isFile && t.Symlinks[name] == "", trackedAndGone)
	}
	for name, target := range t.Symlinks {
		target = path.Join(parent(name), target)
		mark(true, symlink)
		mark(isRuleFile(name), linkedRules)
		mark(target == "." || anyName(t, func(other string) bool { return other != target && within(target, other) }), linkToFolder)
	}
	for _, name := range filled(t) {
		dir := parent(name)
		mark(dir != "", nestedFile)
		mark(dir != "" && anyName(t, func(other string) bool { return t.Files[other] == "" && !within(dir, other) }), rulesBeside)
	}
	return s
}

func hasHidden(t *corpus.Tree) bool {
	return anyName(t, func(name string) bool { return strings.Contains("/"+strings.TrimSuffix(name, corpus.IgnoreFile), "/.") })
}

func nameShape(t *corpus.Tree) (s syntax.Shape) {
	filesIn, bases := map[string]int{}, map[string]bool{corpus.IgnoreFile: true}
	add := func(name string) {
		s = s.With(syntax.OfPath(name))
		for part := range strings.SplitSeq(name, "/") {
			vocabulary.Mark(&s, part == corpus.IgnoreFile, ruleFolder)
			vocabulary.Mark(&s, slices.Contains(toolNames, part), specialName)
		}
	}
	anyName(t, func(name string) bool {
		dir, base := parent(name), path.Base(name)
		if filesIn[dir]++; filesIn[dir] == 1 {
			add(dir)
		}
		if vocabulary.Mark(&s, filesIn[dir] == wide, wideFolder); !bases[base] {
			bases[base] = true
			add(base)
		}
		return false
	})
	return s
}

func ruleShape(q *corpus.Question) (s syntax.Shape) {
	files := ruleFiles(q)
	vocabulary.Mark(&s, len(files) > 1, severalFiles)
	for _, file := range files {
		rules := rulesOf(q, file)
		for _, rule := range rules {
			s = s.With(syntax.OfRule(rule))
		}
		vocabulary.Mark(&s, len(rules) > 1 || len(files) > 1, severalRules)
		vocabulary.Mark(&s, len(rules) >= long, longRuleFile)
		vocabulary.Mark(&s, unended(q.Tree.Files[file]), noFinalLineEnd)
	}
	return s
}

// The costs of a tree's parts, beside those of their texts. Their order is what makes one form canonical.
const (
	entryCost    = 64
	wildcardCost = 160 // a rule names its file if it can
	fieldCost    = 400 // more than a rule file, which takes the place of a list of excludes
)

func sizeOf(q *corpus.Question) int {
	t, size := q.Tree, 0
	for _, name := range entries(t) {
		size += entryCost + shrink.TextSize(name)
	}
	for link, target := range t.Symlinks {
		if size += fieldCost + shrink.TextSize(target); target == path.Base(link) {
			size += fieldCost // a link to itself is not the plainest
		}
	}
	for _, file := range ruleFiles(q) {
		for _, rule := range rulesOf(q, file) {
			size += entryCost + shrink.TextSize(rule) + wildcardCost*strings.Count(rule, "*") + wildcardCost*strings.Count(rule, "?")
		}
		if unended(t.Files[file]) {
			size += entryCost
		}
	}
	global := len(t.GlobalExcludeRules) > 0
	for _, on := range []bool{q.IgnoreCase, t.Worktree, t.Start != "", len(q.ExcludeRules) > 0, global, global} {
		if on {
			size += fieldCost
		}
	}
	return size + shrink.TextSize(t.Start) + fieldCost*(len(t.Tracked)+len(t.Repositories)+len(t.Directories))
}
