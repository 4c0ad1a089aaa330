package history

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/storage/filesystem"
	"github.com/go-git/go-git/v5/storage/filesystem/dotgit"
)

// repository is the references and objects of a work tree.
type repository struct {
	*filesystem.Storage
	objects []*filesystem.ObjectStorage // its own, then those it borrows
	root    string
}

// openRepository finds the work tree that holds an absolute path. It does not
// use go-git's PlainOpen, which refuses sparse checkouts and cannot follow a
// clone's borrowed objects.
func openRepository(path string) (*repository, error) {
	root, err := findRoot(path)
	if err != nil {
		return nil, err
	}
	private := follow(root, ".git", "gitdir: ")
	common := private
	if _, err := os.Stat(filepath.Join(private, "commondir")); err == nil {
		common = follow(private, "commondir", "")
	}
	if err := checkFormat(common); err != nil {
		return nil, fmt.Errorf("cannot read the repository at %s: %w", root, err)
	}
	files := dotgit.NewRepositoryFilesystem(osfs.New(private), osfs.New(common))
	return &repository{filesystem.NewStorage(files, nil), openObjects(filepath.Join(common, "objects")), root}, nil
}

func findRoot(path string) (string, error) {
	for dir := path; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("it is not in a Git repository")
		}
	}
}

// follow returns the path that a file in dir holds after a prefix. Anything
// but such a file stands for itself.
func follow(dir, name, prefix string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return filepath.Join(dir, name)
	}
	target := strings.TrimSpace(strings.TrimPrefix(string(data), prefix))
	if filepath.IsAbs(target) {
		return target
	}
	return filepath.Join(dir, target)
}

// formatSetting is all that is taken from the config: go-git's parser refuses
// some that Git reads.
var formatSetting = regexp.MustCompile(`(?im)^\s*(?:\[extensions\]\s*)?(objectFormat|refStorage)\s*=\s*"?(\w+)`)

// checkFormat names the storage formats that go-git would take for an empty repository.
func checkFormat(dir string) error {
	config, err := os.ReadFile(filepath.Join(dir, "config"))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	for _, setting := range formatSetting.FindAllStringSubmatch(string(config), -1) {
		for key, readable := range map[string]string{"objectFormat": "sha1", "refStorage": "files"} {
			if strings.EqualFold(setting[1], key) && setting[2] != readable {
				return fmt.Errorf("its extensions.%s is %s, and only %s is supported", key, setting[2], readable)
			}
		}
	}
	return nil
}
