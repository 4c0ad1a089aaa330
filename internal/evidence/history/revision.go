package history

import (
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/storer"
)

var (
	revisionSyntax = regexp.MustCompile(`^([^~^:{\s]+)((?:\^\{(?:commit)?\}|[~^]\d{0,9})*)$`)
	stepSyntax     = regexp.MustCompile(`([~^])(\{|\d*)`)
	hashSyntax     = regexp.MustCompile(`^[0-9a-f]{4,40}$`)
)

// resolve reads a name or a hash, then any steps of ~N and ^N. go-git's own
// ResolveRevision would give a wrong commit without a word: it drops "@{1}",
// and takes a tag such as "1" for the start of a hash.
func (r *repository) resolve(revision string) (*object.Commit, error) {
	parts := revisionSyntax.FindStringSubmatch(revision)
	if parts == nil || strings.Contains(revision, "..") {
		return nil, errors.New("a revision is a branch, a tag or a hash, then any ~N or ^N; for another form, pass what git rev-parse prints")
	}
	commit, err := r.named(parts[1])
	for _, step := range stepSyntax.FindAllStringSubmatch(parts[2], -1) {
		if err == nil && step[2] != "{" {
			commit, err = walk(commit, step[1], step[2])
		}
	}
	if errors.Is(err, plumbing.ErrObjectNotFound) {
		err = errors.New("the repository lacks that commit; in a shallow clone, fetch more history first")
	}
	return commit, err
}

func walk(commit *object.Commit, operator, digits string) (*object.Commit, error) {
	n, err := strconv.Atoi(digits)
	if err != nil {
		n = 1
	}
	generations, parent := n, 1
	if operator == "^" {
		generations, parent = min(n, 1), n
	}
	for range generations {
		if parent > commit.NumParents() {
			return nil, fmt.Errorf("the commit %s has no such parent", short(commit))
		}
		if commit, err = commit.Parent(parent - 1); err != nil {
			return nil, err
		}
	}
	return commit, nil
}

// named prefers a reference to an abbreviated hash, as Git does.
func (r *repository) named(name string) (*object.Commit, error) {
	if name == "@" {
		name = "HEAD"
	}
	for _, rule := range plumbing.RefRevParseRules {
		ref, err := storer.ResolveReference(r, plumbing.ReferenceName(fmt.Sprintf(rule, name)))
		if err == nil && !ref.Hash().IsZero() {
			return r.peel(ref.Hash())
		}
	}
	commits, err := r.abbreviated(strings.ToLower(name))
	switch {
	case err != nil:
		return nil, err
	case len(commits) == 0:
		return nil, fmt.Errorf("unknown revision in the repository at %s; check the name, or fetch it first", r.root)
	case len(commits) > 1:
		return nil, errors.New("more than one commit begins so; give more digits")
	}
	return commits[0], nil
}

func (r *repository) abbreviated(digits string) (commits []*object.Commit, err error) {
	if !hashSyntax.MatchString(digits) {
		return nil, nil
	}
	hashes := []plumbing.Hash{plumbing.NewHash(digits)}
	if !plumbing.IsHash(digits) {
		prefix, _ := hex.DecodeString(digits[:len(digits)&^1]) // the syntax is checked
		if hashes, err = r.HashesWithPrefix(prefix); err != nil {
			return nil, err
		}
		plumbing.HashesSort(hashes)
	}
	for _, hash := range slices.Compact(hashes) {
		if commit, err := r.peel(hash); err == nil && strings.HasPrefix(hash.String(), digits) {
			commits = append(commits, commit)
		}
	}
	return commits, nil
}

// peel follows annotated tags to their commit.
func (r *repository) peel(hash plumbing.Hash) (*object.Commit, error) {
	found, err := object.GetObject(r, hash)
	if err != nil {
		return nil, err
	}
	switch found := found.(type) {
	case *object.Commit:
		return found, nil
	case *object.Tag:
		return r.peel(found.Target)
	}
	return nil, fmt.Errorf("it is a %s, not a commit", found.Type())
}

func short(commit *object.Commit) string { return commit.Hash.String()[:10] }
