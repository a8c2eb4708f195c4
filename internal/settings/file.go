package settings

import (
	"os"
	"path/filepath"
	"time"

	"github.com/botcade/botcade/internal/files"
)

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
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	return files.Replace(string(f), data)
}

// SetAside implements Storage.
func (f File) SetAside() (string, error) {
	place := string(f) + ".damaged-" + time.Now().Format("20060102-150405")
	return place, os.Rename(string(f), place)
}
