// Package atomicfile replaces files so that a crash or a full disk leaves each
// wholly old or wholly new.
package atomicfile

import (
	"bufio"
	"bytes"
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
	if info, statErr := os.Stat(path); statErr == nil && !info.Mode().IsRegular() {
		err = writeDevice(path, produce)
	} else {
		err = writeBeside(path, info, produce, lastCheck)
	}
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		err = pathErr.Err // the temporary name would only confuse
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// writeDevice serves /dev/stdout and pipes, which a rename would destroy.
func writeDevice(path string, produce func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, produce), file.Close())
}

func writeBeside(path string, old fs.FileInfo, produce func(io.Writer) error, lastCheck func() error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// The name must not end like a corpus file, in case a kill leaves it behind.
	temporary := filepath.Join(filepath.Dir(path), ".globoracle-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, buffered(file, produce), file.Sync(), file.Close()); err != nil {
		return err
	}
	if lastCheck != nil {
		if err := lastCheck(); err != nil {
			return err
		}
	}
	return os.Rename(temporary, path)
}

func buffered(file *os.File, produce func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := produce(w); err != nil {
		return err
	}
	return w.Flush()
}
