package sandbox

import (
	"errors"
	"path"
	"strconv"
	"sync"

	"github.com/go-git/go-billy/v5/memfs"
	"github.com/go-git/go-billy/v5/util"
	gogit "github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/storage/filesystem"
)

// template is the files of a new repository, by their names in .git. go-git
// makes them once, as copying them takes a fifth of the time.
type template map[string][]byte

var templates = map[bool]func() (template, error){
	false: sync.OnceValues(func() (template, error) { return newTemplate(false) }),
	true:  sync.OnceValues(func() (template, error) { return newTemplate(true) }),
}

func newTemplate(ignoreCase bool) (template, error) {
	gitDir := memfs.New()
	repository, err := gogit.Init(filesystem.NewStorage(gitDir, cache.NewObjectLRUDefault()), nil)
	if err != nil {
		return nil, err
	}
	config, err := repository.Config()
	if err != nil {
		return nil, err
	}
	config.Core.IsBare = false // its work tree is wherever it is copied to
	config.Raw.Section("core").SetOption("ignorecase", strconv.FormatBool(ignoreCase))
	t := template{}
	var headErr error
	t["HEAD"], headErr = util.ReadFile(gitDir, "HEAD")
	t["config"], err = config.Marshal()
	return t, errors.Join(headErr, err)
}

// repository makes a folder an empty repository.
func (w *writer) repository(top string, ignoreCase bool) gitDir {
	t, err := templates[ignoreCase]()
	w.err = errors.Join(w.err, err)
	dir := path.Join(top, ".git")
	w.folder(dir + "/objects")
	w.folder(dir + "/refs")
	for name, data := range t {
		w.file(dir+"/"+name, data)
	}
	return gitDir{own: dir, common: dir}
}

func (r *Repository) initialize(ignoreCase bool) error {
	w := newWriter(r.files)
	w.repository(".", ignoreCase)
	return w.err
}
