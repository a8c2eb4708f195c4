package ladder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// diskBlock is the least that a file or folder takes, so that many tiny ones count too.
const diskBlock = 4 << 10

// folderSize also unlocks the folders inside, which an entry's own build may have locked.
func folderSize(dir string) (int64, error) {
	var size int64
	err := filepath.WalkDir(dir, func(path string, item fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := item.Info()
		if err != nil {
			return err
		}
		size += max(info.Size(), diskBlock)
		if item.IsDir() && info.Mode().Perm()&0o700 != 0o700 {
			return os.Chmod(path, 0o700)
		}
		return nil
	})
	return size, err
}

func removeFolder(dir string) error {
	if _, err := folderSize(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.RemoveAll(dir)
}
