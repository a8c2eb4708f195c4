package course

import (
	"archive/zip"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

const (
	maxZipFiles      = 20_000
	maxUnpackedBytes = 512 * megabyte
)

func isZip(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".zip")
}

// openZip opens a student's ZIP file, unless it is too large or has a path that leads out of it.
func openZip(path string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(path)
	// Go may call a path insecure for a mere backslash, so checkZip judges the paths instead.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("it cannot be opened as a ZIP file: %w", err)
	}
	// Some Windows programs write backslashes, with which a folder would be taken for a file.
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
	}
	if err := checkZip(archive.File); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return archive, nil
}

// checkZip can trust the sizes that the files state, because reading past them fails.
func checkZip(contents []*zip.File) error {
	if len(contents) > maxZipFiles {
		return fmt.Errorf("the ZIP holds more than %d files", maxZipFiles)
	}
	var bytesLeft uint64 = maxUnpackedBytes
	for _, file := range contents {
		hasDriveLetter := strings.Contains(file.Name, ":/")
		if !filepath.IsLocal(file.Name) || hasDriveLetter {
			return fmt.Errorf("the ZIP is refused: %.80q would escape its folder", file.Name)
		}
		if file.UncompressedSize64 > bytesLeft {
			return fmt.Errorf("the ZIP is refused: it unpacks to more than %d MB", maxUnpackedBytes/megabyte)
		}
		bytesLeft -= file.UncompressedSize64
	}
	return nil
}
