package sandbox

import (
	"errors"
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

func (r *Repository) initialize(ignoreCase bool) error {
	t, err := templates[ignoreCase]()
	for _, dir := range []string{".git", ".git/objects", ".git/refs"} {
		if err == nil {
			err = r.files.mkdir(dir)
		}
	}
	for name, data := range t {
		if err == nil {
			err = r.files.overwrite(".git/"+name, data, false)
		}
	}
	return err
}
