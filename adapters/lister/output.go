package lister

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// readPaths returns the files that a lister printed in start, relative to it and sorted. tree may be nil.
func readPaths(output, start string, tree *corpus.Tree, suffix string) []string {
	end := "\n"
	if strings.Contains(output, "\x00") {
		end = "\x00"
	}
	resolved, _ := filepath.EvalSymlinks(start) // a program that asks for its folder gets this name
	paths := make([]string, 0, strings.Count(output, end))
	for line := range strings.SplitSeq(output, end) {
		name := filepath.Clean(line)
		if filepath.IsAbs(name) {
			name = relative(name, start, resolved)
		}
		if strings.HasSuffix(name, suffix) && !inGitFolder(name) && !isFolder(name, start, tree) {
			paths = append(paths, filepath.ToSlash(name))
		}
	}
	slices.Sort(paths)
	return paths
}

// relative climbs to a path outside the start folder, as an answer must not depend on where the sandbox lies.
func relative(name, start, resolved string) string {
	if rest, inside := strings.CutPrefix(name, resolved+string(filepath.Separator)); inside && resolved != "" {
		return rest
	} else if rest, err := filepath.Rel(start, name); err == nil {
		return rest
	}
	return name
}

func inGitFolder(name string) bool {
	return strings.Contains(name, ".git") && strings.Contains("/"+filepath.ToSlash(name)+"/", "/.git/")
}

// isFolder asks the disk only about a name that is no file of the tree.
func isFolder(name, start string, tree *corpus.Tree) bool {
	if tree != nil {
		if _, isFile := tree.Files[strings.TrimPrefix(tree.Start+"/"+name, "/")]; isFile {
			return false
		}
	}
	info, err := os.Lstat(filepath.Join(start, name))
	return err == nil && info.IsDir()
}

// isSplit reports whether output may hold a name as two lines.
func isSplit(name, output string) bool {
	before, after, found := strings.Cut(name, "\n")
	next, _, _ := strings.Cut(after, "/")
	return found && strings.Contains(output, before[strings.LastIndexByte(before, '/')+1:]+"\n"+next)
}

func anyName(q *corpus.Question, is func(string) bool) bool {
	if q.Tree == nil {
		return is(q.Path)
	}
	for _, names := range []map[string]string{q.Tree.Files, q.Tree.Symlinks} {
		for name := range names {
			if is(name) {
				return true
			}
		}
	}
	return false
}
