package ladder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// diskBlock is the least that a file or folder takes, so that many tiny ones count too.
const diskBlock = 4 << 10

// diskLookInterval is how often a running build's folder is measured.
const diskLookInterval = 200 * time.Millisecond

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

// watchDisk ends a build whose folder outgrows a limit, since a build writes to the server's own disk.
// It returns why the build must end, or nil once the context has ended.
func watchDisk(ctx context.Context, dir string, limit int64) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(diskLookInterval):
		}
		size, err := sizeWhileBuilding(dir)
		if err != nil {
			return fmt.Errorf("its build has made a folder that cannot be measured: %w", err)
		}
		if size > limit {
			return fmt.Errorf("its build was ended for writing more than %s", sizeText(limit))
		}
	}
}

// sizeWhileBuilding changes nothing, because a running build could swap a folder for a link that leads elsewhere.
func sizeWhileBuilding(dir string) (int64, error) {
	var size int64
	err := filepath.WalkDir(dir, func(_ string, item fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil {
			info, err = item.Info()
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil // A compiler's temporary files come and go.
		}
		if err == nil {
			size += max(info.Size(), diskBlock)
		}
		return err
	})
	return size, err
}
