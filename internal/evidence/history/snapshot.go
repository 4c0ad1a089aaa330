package history

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/globoracle/globoracle/corpus"
)

// maxLinks ends a loop of symbolic links, as the kernel does.
const maxLinks = 40

var errElsewhere = errors.New("it is a submodule, or a link that leads to no place in the repository")

// snapshot reads a commit's files as the loader reads those on disk.
type snapshot struct {
	*repository
	tree *object.Tree
	into *published
}

// node is a file or a folder of the commit, with every link followed.
type node struct {
	object.TreeEntry
	path string // from the root
}

// locate follows a path from the root. Its error is fs.ErrNotExist if there is no such entry.
func (s *snapshot) locate(name string) (node, error) {
	root := node{object.TreeEntry{Mode: filemode.Dir, Hash: s.tree.Hash}, "."}
	at, rest := root, strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		next, err := s.child(at, rest[0])
		if rest = rest[1:]; err != nil {
			return node{}, err
		}
		if next.Mode != filemode.Symlink {
			at = next
			continue
		}
		target, err := s.linkTarget(next)
		if links++; links > maxLinks {
			err = errElsewhere
		}
		if err != nil {
			return node{}, err
		}
		at, rest = root, append(strings.Split(target, "/"), rest...)
	}
	return at, nil
}

func (s *snapshot) child(parent node, name string) (node, error) {
	if name == "." {
		return parent, nil
	}
	entries, err := s.entries(parent)
	if err != nil {
		return node{}, err
	}
	switch i := slices.IndexFunc(entries, func(e object.TreeEntry) bool { return e.Name == name }); {
	case i < 0:
		return node{}, fs.ErrNotExist
	case entries[i].Mode == filemode.Submodule:
		return node{}, errElsewhere
	default:
		return node{entries[i], path.Join(parent.path, name)}, nil
	}
}

func (s *snapshot) entries(folder node) ([]object.TreeEntry, error) {
	if folder.Mode != filemode.Dir {
		return nil, nil
	}
	tree, err := object.GetTree(s, folder.Hash)
	if err != nil {
		return nil, unfetched(folder, err)
	}
	return tree.Entries, nil
}

// linkTarget returns where a link leads, from the root.
func (s *snapshot) linkTarget(link node) (string, error) {
	blob, err := object.GetBlob(s, link.Hash)
	if err != nil {
		return "", unfetched(link, err)
	}
	target, err := object.NewFile(link.Name, link.Mode, blob).Contents()
	if err != nil {
		return "", err
	}
	if joined := path.Join(path.Dir(link.path), target); !path.IsAbs(target) && fs.ValidPath(joined) {
		return joined, nil
	}
	return "", errElsewhere
}

func unfetched(n node, err error) error {
	return fmt.Errorf("reading %s: %w; in a partial clone, fetch it first", n.path, err)
}

// read takes the file or folder at a path from the root. shown is how the user
// reaches it, and above is the folders that led here, none for an operand.
func (s *snapshot) read(ctx context.Context, name, shown string, above []string) error {
	n, err := s.locate(name)
	switch {
	case errors.Is(err, errElsewhere):
		s.into.warn(shown, "it was not compared: "+err.Error())
	case errors.Is(err, fs.ErrNotExist), slices.Contains(above, n.path):
	case err != nil:
		return err
	case n.Mode == filemode.Dir:
		return s.readFolder(ctx, n, shown, above)
	case above == nil || corpus.IsTopicFile(path.Base(name)):
		return s.readFile(n, shown)
	}
	return ctx.Err()
}

func (s *snapshot) readFolder(ctx context.Context, folder node, shown string, above []string) error {
	entries, err := s.entries(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if entry.Mode.IsRegular() && !corpus.IsTopicFile(entry.Name) {
			continue
		}
		if err := s.read(ctx, path.Join(folder.path, entry.Name), filepath.Join(shown, entry.Name), append(above, folder.path)); err != nil {
			return err
		}
	}
	return nil
}

func (s *snapshot) readFile(file node, shown string) error {
	blob, err := object.GetBlob(s, file.Hash)
	if err != nil {
		return unfetched(file, err)
	}
	content, err := blob.Reader()
	if err != nil {
		return unfetched(file, err)
	}
	defer content.Close()
	s.into.add(shown, content)
	return nil
}
