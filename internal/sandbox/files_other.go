//go:build !linux

package sandbox

import (
	"errors"
	"os"
)

// files changes the entries below a repository; see the Linux version.
type files struct{ root *os.Root }

func openFiles(root *os.Root) (files, error) { return files{root}, nil }

func (files) close() {}

func (f files) mkdir(name string) error { return f.root.Mkdir(name, 0o700) }

func (f files) symlink(target, name string) error { return f.root.Symlink(target, name) }

func (f files) remove(name string, _ bool) error { return f.root.Remove(name) }

func (f files) create(name string, data []byte) error { return f.write(name, os.O_EXCL, data) }

func (f files) overwrite(name string, data []byte, _ bool) error { return f.write(name, 0, data) }

func (f files) write(name string, flags int, data []byte) error {
	file, err := f.root.OpenFile(name, flags|os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Truncate(int64(len(data))), file.Close())
}
