// Package atomicfile replaces files so that a crash or a full disk leaves each
// wholly old or wholly new.
package atomicfile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// ErrChanged reports a file that no longer holds what its reader saw.
var ErrChanged = errors.New("the file changed on disk meanwhile, and was left as it is")

// ErrReadOnly reports a file that its owner may not write. A rename would
// replace it all the same, and so would root.
var ErrReadOnly = errors.New("the file is read-only")

// Write replaces or creates the file at path. It keeps the file's mode, owner
// and group, and writes through a symbolic link.
func Write(path string, data []byte) error {
	return write(path, fill(data), nil)
}

// Stream is Write for content too large to hold.
func Stream(path string, produce func(io.Writer) error) error {
	return write(path, produce, nil)
}

// Replace is Write, unless the file no longer holds old. A file that does not
// exist counts as empty. Of two that replace the same content at once, in any
// processes, the later gets ErrChanged.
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

// CheckWritable returns the error that Write would give for a read-only file,
// for a caller that has long work to do first.
func CheckWritable(path string) error {
	if info, err := os.Stat(path); err == nil && !isDevice(path, info) && isReadOnly(info) {
		return fmt.Errorf("cannot write %s: %w", path, ErrReadOnly)
	}
	return nil
}

func isReadOnly(info fs.FileInfo) bool { return info.Mode()&0o200 == 0 }

func fill(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func write(path string, produce func(io.Writer) error, lastCheck func() error) error {
	var err error
	if info, statErr := os.Stat(path); statErr == nil && isDevice(path, info) {
		err = writeDevice(path, produce)
	} else if statErr == nil && isReadOnly(info) {
		err = ErrReadOnly
	} else {
		err = writeBeside(path, info, produce, lastCheck)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// isDevice also holds for a path that stands for an open file. With a shell's
// ">> log" that is a regular file, which still must not be replaced.
func isDevice(path string, info fs.FileInfo) bool {
	dir := filepath.Dir(path)
	return !info.Mode().IsRegular() || path == "/dev/stdout" || path == "/dev/stderr" || dir == "/dev/fd" || dir == "/proc/self/fd"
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
	path, err := Target(path)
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
		err = cmp.Or(keepOwner(file, old), file.Chmod(old.Mode())) // in this order, as chown clears set-id bits
	}
	err = cmp.Or(err, buffered(file, produce), file.Sync(), file.Close())
	if err == nil {
		err = commit(temporary, path, lastCheck)
	}
	return without(temporary, err)
}

// commit holds a lock from the check to the rename, so that no other writer comes between.
func commit(temporary, path string, lastCheck func() error) error {
	if lastCheck == nil {
		return os.Rename(temporary, path)
	}
	const patience = 30 * time.Second // globoracle itself holds it for one read
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := folderLock(filepath.Dir(path))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); ctx.Err() != nil {
		return fmt.Errorf("another program has kept its folder locked for %v", patience)
	} else if err != nil {
		return fmt.Errorf("locking its folder: %w", err)
	}
	if err := lastCheck(); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

// Target follows symbolic links to the file's own name. Unlike EvalSymlinks, it
// also finds a file that does not exist yet.
func Target(path string) (string, error) {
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
