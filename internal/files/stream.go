package files

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// ReplaceWith is like Replace, for content that is too large to hold in memory.
func ReplaceWith(path string, write func(io.Writer) error) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return err
	}
	err = writeAndClose(temporary, write)
	if err == nil {
		err = os.Chmod(temporary.Name(), modeToKeep(path))
	}
	if err == nil {
		err = atomic.ReplaceFile(temporary.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}

// AppendWith is like Append, for content that is too large to hold in memory.
func AppendWith(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	return writeAndClose(file, write)
}

func writeAndClose(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	err := write(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// modeToKeep returns a file's permissions, or the usual ones if there is no such file yet.
func modeToKeep(path string) os.FileMode {
	info, err := os.Stat(path)
	if err != nil {
		return 0o644
	}
	return info.Mode().Perm()
}
