package corpus

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/text"
)

// The files that hold an Ignore question's rules, from the root of its repository.
const (
	IgnoreFile  = ".gitignore"
	ExcludeFile = ".git/info/exclude"
)

// What common file systems can create, with room for the sandbox's own prefix.
const (
	maxComponent = 255
	maxTreePath  = 3072
)

// RuleFiles yields the path and content of each file that holds the question's
// rules: always IgnoreFile, then the nested files, then ExcludeFile if it has rules.
func (q *Question) RuleFiles() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		if !yield(IgnoreFile, joinRules(q.IgnoreRules)) {
			return
		}
		for _, nested := range q.NestedRules {
			if !yield(nested.Directory+"/"+IgnoreFile, joinRules(nested.Rules)) {
				return
			}
		}
		if len(q.ExcludeRules) > 0 {
			yield(ExcludeFile, joinRules(q.ExcludeRules))
		}
	}
}

func joinRules(rules []string) []byte {
	return append([]byte(strings.Join(rules, "\n")), '\n')
}

// SameRules reports whether two Ignore questions differ in their candidate only.
func (q *Question) SameRules(other *Question) bool {
	return q.IgnoreCase == other.IgnoreCase &&
		slices.Equal(q.IgnoreRules, other.IgnoreRules) && slices.Equal(q.ExcludeRules, other.ExcludeRules) &&
		slices.EqualFunc(q.NestedRules, other.NestedRules, func(a, b NestedRules) bool {
			return a.Directory == b.Directory && slices.Equal(a.Rules, b.Rules)
		})
}

// CheckTree reports why a question cannot be laid out on disk: a path that
// leaves the work tree or enters .git, or one name needed as both a file and a
// directory. A kind that needs no tree is checked as Ignore is.
func (q *Question) CheckTree() error {
	if layout := q.Kind.rule().layout; layout != nil {
		return errors.Join(layout(q)...)
	}
	return errors.Join(q.treeErrors()...)
}

// folderErrors is for a candidate in a plain folder, where .git is a name like any other.
func (q *Question) folderErrors() []error { return q.candidateErrors(badPath) }

func (q *Question) candidateErrors(bad func(string) string) []error {
	if cause := bad(q.Path); cause != "" {
		return []error{fmt.Errorf(`"path" "%s" %s`, text.Clip(Encode(q.Path), 80), cause)}
	}
	return nil
}

func (q *Question) treeErrors() []error {
	errs := q.candidateErrors(badTreePath)
	if q.CandidateIsDir && q.CandidateIsSymlink {
		errs = append(errs, errors.New(`"candidate_is_dir" and "candidate_is_symlink" are both true; a candidate is one or the other`))
	}
	var ruled map[string]bool // the directories that have a rule file, beside the root
	if len(q.NestedRules) > 0 {
		ruled = make(map[string]bool, len(q.NestedRules))
	}
	for _, nested := range q.NestedRules {
		if len(errs) >= maxRecordProblems {
			break
		}
		cause := badTreePath(nested.Directory)
		switch {
		case cause != "":
		case ruled[nested.Directory]:
			cause = "is given twice"
		case !q.CandidateIsDir && within(nested.Directory, q.Path):
			cause = `needs "path" to be a directory; set "candidate_is_dir"`
		}
		if ruled[nested.Directory] = true; cause != "" {
			errs = append(errs, fmt.Errorf("the nested directory %q %s", text.Clip(nested.Directory, 80), cause))
		}
	}
	clash := crossesRuleFile(q.Path, q.CandidateIsDir || q.CandidateIsSymlink, ruled)
	for _, nested := range q.NestedRules {
		clash = clash || crossesRuleFile(nested.Directory, true, ruled)
	}
	if clash {
		errs = append(errs, errors.New("a .gitignore that holds rules is also needed as a directory or a link"))
	}
	return errs
}

func within(path, dir string) bool {
	return strings.HasPrefix(path, dir) && (len(path) == len(dir) || path[len(dir)] == '/')
}

// crossesRuleFile reports whether path uses a rule file's name for something
// other than a regular file.
func crossesRuleFile(path string, lastToo bool, ruled map[string]bool) bool {
	if !strings.Contains(path, IgnoreFile) {
		return false
	}
	parts := strings.Split(path, "/")
	for i, part := range parts {
		if part == IgnoreFile && (lastToo || i < len(parts)-1) && (i == 0 || ruled[strings.Join(parts[:i], "/")]) {
			return true
		}
	}
	return false
}

func badTreePath(path string) string {
	if cause := badPath(path); cause != "" {
		return cause
	}
	for part := range strings.SplitSeq(path, "/") {
		if strings.EqualFold(part, ".git") {
			return "is inside .git"
		}
	}
	return ""
}

func badPath(path string) string {
	switch {
	case path == "":
		return "is empty"
	case path[0] == '/':
		return "is absolute; it must be relative to the work tree"
	case strings.Contains(path, "\x00"):
		return "holds a NUL byte, which no file name can"
	case len(path) > maxTreePath:
		return fmt.Sprintf("is longer than the limit of %d bytes", maxTreePath)
	case strings.HasSuffix(path, "/"):
		return `ends in a slash; a directory is named without one, and as a candidate has "candidate_is_dir"`
	}
	for part := range strings.SplitSeq(path, "/") {
		switch {
		case part == "..":
			return `has a ".." component, which could leave the work tree`
		case part == "" || part == ".":
			return `has an empty or "." component`
		case len(part) > maxComponent:
			return fmt.Sprintf("has a component longer than the limit of %d bytes", maxComponent)
		}
	}
	return ""
}
