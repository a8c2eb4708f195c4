//go:build !js

package scenes

import (
	"errors"

	"github.com/botcade/botcade/internal/files"
)

// saveFile fails with fs.ErrExist unless it may replace a file.
func saveFile(path string, data []byte, replace bool) error {
	switch {
	case path == "":
		return errors.New("give the file a name")
	case replace:
		return files.Replace(path, data)
	default:
		return files.Create(path, data, 0o644)
	}
}
