//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// folderLock is one lock for all of a user's folders, as Windows cannot lock a folder.
func folderLock(string) *flock.Flock {
	return flock.New(filepath.Join(os.TempDir(), "globoracle-write.lock"))
}

// keepOwner has nothing to do where a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) error { return nil }
