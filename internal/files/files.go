// Package files writes files so that nothing is lost, even if the program is killed in the middle.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file whole or not at all.
func Replace(path string, data []byte) error {
	return ReplaceWith(path, writerOf(data))
}

func writerOf(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

// Create writes a new file, and the folders above it. It fails with fs.ErrExist rather than overwrite a file.
func Create(path string, data []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, writeErr := file.Write(data)
	if err := errors.Join(writeErr, file.Close()); err != nil {
		// Half a file would be taken for a whole one.
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Append adds to a file, and returns once the data is on the disk.
func Append(path string, data []byte) error {
	return AppendWith(path, writerOf(data))
}
