// Package files writes files so that nothing is lost.
package files

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whole or not at all. Unlike a temporary file, a new one is readable by others.
func Replace(path string, data []byte) error {
	_, before := os.Stat(path)
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil || before == nil {
		return err
	}
	return os.Chmod(path, 0o644)
}

// Create writes a new file and its folders. It fails with fs.ErrExist rather than overwrite.
func Create(path string, data []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Append adds to a file, and returns once that is on the disk.
func Append(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}
