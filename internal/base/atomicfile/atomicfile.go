// Package atomicfile replaces files so that a crash or a full disk leaves each
// wholly old or wholly new.
package atomicfile

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrChanged reports a file that no longer holds what its reader saw.
var ErrChanged = errors.New("the file changed on disk meanwhile, and was left as it is")

// Write replaces or creates the file at path. It keeps the file's mode, and
// writes through a symbolic link.
func Write(path string, data []byte) error {
	return write(path, fill(data), nil)
}

// Stream is Write for content too large to hold.
func Stream(path string, produce func(io.Writer) error) error {
	return write(path, produce, nil)
}

// Replace is Write, unless the file no longer holds old. A file that does not
// exist counts as empty.
func Replace(path string, old, data []byte) error {
	return write(path, fill(data), func() error {
		now, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if !bytes.Equal(now, old) {
			return ErrChanged
		}
		return nil
	})
}

func fill(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func write(path string, produce func(io.Writer) error, lastCheck func() error) error {
	var err error
	if info, statErr := os.Stat(path); statErr == nil && (!info.Mode().IsRegular() || isDescriptor(path)) {
		err = writeDevice(path, produce)
	} else {
		err = writeBeside(path, info, produce, lastCheck)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// isDescriptor reports whether path stands for an open file. With a shell's
// ">> log" that is a regular file, which still must not be replaced.
func isDescriptor(path string) bool {
	dir := filepath.Dir(path)
	return path == "/dev/stdout" || path == "/dev/stderr" || dir == "/dev/fd" || dir == "/proc/self/fd"
}

// writeDevice serves /dev/stdout and pipes, which a rename would destroy.
func writeDevice(path string, produce func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err == nil {
		err = cmp.Or(buffered(file, produce), file.Close())
	}
	return without(path, err)
}

func writeBeside(path string, old fs.FileInfo, produce func(io.Writer) error, lastCheck func() error) error {
	path, err := target(path)
	if err != nil {
		return err
	}
	// The name must not end like a corpus file, in case a kill leaves it behind.
	temporary := filepath.Join(filepath.Dir(path), ".globoracle-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return without(temporary, err)
	}
	defer os.Remove(temporary)
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	err = cmp.Or(err, buffered(file, produce), file.Sync(), file.Close())
	if err == nil && lastCheck != nil {
		err = lastCheck()
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	return without(temporary, err)
}

// target follows symbolic links to the file's own name. Unlike EvalSymlinks, it
// also finds a file that does not exist yet.
func target(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
			dir = resolved
		}
		path = filepath.Join(dir, name)
		link, _ := os.Readlink(path) // empty if it is no link
		if link == "" {
			return path, nil
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link // Join would drop a ".." after a link
		}
	}
	return "", errors.New("too many levels of symbolic links")
}

// without drops a name from an error: the temporary one would only confuse.
func without(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == name {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok && linkErr.Old == name {
		return linkErr.Err
	}
	return err
}

func buffered(file *os.File, produce func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := produce(w); err != nil {
		return err
	}
	return w.Flush()
}
