//go:build !js

package scenes

import (
	"errors"

	"github.com/botcade/botcade/internal/files"
)

var errNoFileName = errors.New("give the file a name")

// createFile fails with fs.ErrExist if the file is there already.
func createFile(path string, data []byte) error {
	if path == "" {
		return errNoFileName
	}
	return files.Create(path, data, 0o644)
}

func replaceFile(path string, data []byte) error {
	if path == "" {
		return errNoFileName
	}
	return files.Replace(path, data)
}
