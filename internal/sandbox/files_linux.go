package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// files changes the entries below a repository with one system call each. An
// os.Root, which opens every parent, doubles the time that the fast path spends
// on files. No name can lead out all the same: it has passed CheckTree, a Tree
// puts nothing beneath a link, and links lead into the sandbox.
type files struct {
	dir *os.File
	fd  int
}

func openFiles(root *os.Root) (files, error) {
	dir, err := root.Open(".")
	return files{dir, int(dir.Fd())}, err
}

func (f files) close() { _ = f.dir.Close() }

func (f files) mkdir(name string) error {
	return failure("mkdir", name, unix.Mkdirat(f.fd, name, 0o700))
}

func (f files) symlink(target, name string) error {
	return failure("symlink", name, unix.Symlinkat(target, f.fd, name))
}

func (f files) remove(name string, isDir bool) error {
	flags := 0
	if isDir {
		flags = unix.AT_REMOVEDIR
	}
	return failure("remove", name, unix.Unlinkat(f.fd, name, flags))
}

// create makes a file that is not there yet.
func (f files) create(name string, data []byte) error {
	if len(data) == 0 && unix.Mknodat(f.fd, name, unix.S_IFREG|0o600, 0) == nil {
		return nil // one system call in place of three
	}
	return f.write(name, unix.O_EXCL, data, false)
}

// overwrite writes over a file's start, and with cut, drops what follows.
func (f files) overwrite(name string, data []byte, cut bool) error {
	return f.write(name, 0, data, cut)
}

func (f files) write(name string, flags int, data []byte, cut bool) error {
	fd, err := unix.Openat(f.fd, name, flags|unix.O_WRONLY|unix.O_CREAT|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return failure("open", name, err)
	}
	n, err := unix.Write(fd, data)
	if err == nil && n < len(data) {
		err = io.ErrShortWrite
	}
	if err == nil && cut {
		err = unix.Ftruncate(fd, int64(len(data)))
	}
	return failure("write", name, errors.Join(err, unix.Close(fd)))
}

func failure(op, name string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: op, Path: name, Err: err}
}
