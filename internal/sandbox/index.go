package sandbox

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/format/index"
	"github.com/go-git/go-git/v5/plumbing/format/objfile"

	"github.com/globoracle/globoracle/corpus"
)

// indexes puts each tracked path into the innermost of the repositories around it.
func (w *writer) indexes(t *corpus.Tree, gitDirs map[string]gitDir) {
	entries := map[string][]*index.Entry{}
	stored := map[[2]string]plumbing.Hash{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(t.Tracked))) {
		top := path.Dir(name)
		for gitDirs[top] == (gitDir{}) {
			top = path.Dir(top)
		}
		content, mode := t.Files[name], filemode.Regular
		if target, isLink := t.Symlinks[name]; isLink {
			content, mode = target, filemode.Symlink
		}
		key := [2]string{top, content}
		if stored[key].IsZero() {
			stored[key] = w.blob(gitDirs[top], []byte(content))
		}
		entry := &index.Entry{Name: strings.TrimPrefix(name, top+"/"), Mode: mode, Hash: stored[key]}
		entries[top] = append(entries[top], entry)
	}
	for top, list := range entries {
		var data bytes.Buffer
		w.err = errors.Join(w.err, index.NewEncoder(&data).Encode(&index.Index{Version: 2, Entries: list}))
		w.file(gitDirs[top].own+"/index", data.Bytes())
	}
}

func (w *writer) blob(dir gitDir, content []byte) plumbing.Hash {
	var data bytes.Buffer
	object := objfile.NewWriter(&data)
	headerErr := object.WriteHeader(plumbing.BlobObject, int64(len(content)))
	_, err := object.Write(content)
	w.err = errors.Join(w.err, headerErr, err, object.Close())
	name := object.Hash().String()
	w.file(path.Join(dir.common, "objects", name[:2], name[2:]), data.Bytes())
	return object.Hash()
}
