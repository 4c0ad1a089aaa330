package trees

import (
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// dropFolders takes one folder out of the paths, and perhaps of the rules. It also moves one file up.
func dropFolders(q *corpus.Question) (edits []edit) {
	for _, dir := range folders(q.Tree) {
		lift := func(q *corpus.Question) *corpus.Question { return moveEntry(q, dir, parent(dir)) }
		edits = append(edits, lift)
		if name := path.Base(dir); mentions(q, name+"/") || mentions(q, "*/") {
			edits = append(edits, func(q *corpus.Question) *corpus.Question { return editRules(lift(q), withoutFolder(name)) })
		}
	}
	for _, name := range leaves(q.Tree) {
		if dir := parent(name); dir != "" && !isRuleFile(name) {
			edits = append(edits, func(q *corpus.Question) *corpus.Question {
				return moveEntry(q, name, path.Join(parent(dir), path.Base(name)))
			})
		}
	}
	return edits
}

// withoutFolder drops the first part of a rule that may stand for a folder.
func withoutFolder(name string) func(string) string {
	return func(rule string) string {
		body := strings.TrimPrefix(rule, "!")
		parts := strings.Split(body, "/")
		i := slices.Index(parts[:len(parts)-1], name)
		if i < 0 {
			i = slices.Index(parts[:len(parts)-1], "*")
		}
		if i < 0 {
			return rule
		}
		return rule[:len(rule)-len(body)] + strings.Join(slices.Delete(parts, i, i+1), "/")
	}
}

// moveEntry gives a file, or a folder with all that is in it, another path.
func moveEntry(q *corpus.Question, from, to string) *corpus.Question {
	return moved(q, func(name string) string {
		if name == from {
			return to
		} else if rest, is := below(from, name); is {
			return path.Join(to, rest)
		}
		return name
	})
}
