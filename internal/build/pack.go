package build

import (
	"io/fs"
	"path/filepath"

	"github.com/botcade/botcade/internal/files"
)

// ReadWithoutLitter returns the files of a folder that count as its entry, so that they can be sent elsewhere.
func ReadWithoutLitter(folder fs.FS) (files.Tree, error) {
	return readFiles(folder, nil)
}

// ReadWithOwnHeaders returns a lone file, and those of the headers beside it that a contest would take.
func ReadWithOwnHeaders(file string) (files.Tree, error) {
	source, mainFile, err := readWithHeaders(file, true)
	if err != nil {
		return nil, err
	}
	text := source[mainFile]
	delete(source, mainFile)
	source[filepath.Base(file)] = text
	return source, nil
}

// UnpackedSize returns how many bytes the entry in a folder or a ZIP file has, with any inner ZIP file unpacked.
func UnpackedSize(path string) (int64, error) {
	source, err := readFolder(path, nil)
	return source.Size(), err
}
