package settings

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/internal/files"
)

const (
	// lockWait is the longest that a window stands still while another one saves.
	lockWait  = 250 * time.Millisecond
	lockRetry = 5 * time.Millisecond
)

var errLocked = errors.New("the settings are not saved yet, as another botcade is busy with them")

// File is the Storage on a disk. Its value is the file's path.
type File string

// UserFile returns the file in the user's configuration folder.
func UserFile() (File, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return File(filepath.Join(dir, "botcade", "settings.json")), nil
}

// Read implements Storage.
func (f File) Read() ([]byte, error) {
	return os.ReadFile(string(f))
}

// Write implements Storage.
func (f File) Write(data []byte) error {
	return files.Replace(string(f), data)
}

// SetAside implements Storage.
func (f File) SetAside() (string, error) {
	place := string(f) + "." + damagedSuffix()
	return place, os.Rename(string(f), place)
}

// WhileLocked implements Storage. It also makes the file's folder.
func (f File) WhileLocked(work func() error) error {
	dir, name := filepath.Split(string(f))
	if err := os.MkdirAll(filepath.Clean(dir), 0o700); err != nil {
		return fmt.Errorf("the settings are not saved: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	// The file itself is replaced by each write, so the lock is on another.
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	_, err := lock.TryLockContext(ctx, lockRetry)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return errLocked
	case errors.Is(err, errors.ErrUnsupported):
		// Some network drives have no locks, and saving without one is better than not saving.
		return work()
	case err != nil:
		return fmt.Errorf("the settings are not saved: %w", err)
	}
	workErr := work()
	return errors.Join(workErr, lock.Unlock())
}
