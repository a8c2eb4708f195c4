// Package archive opens what people hand in, be it a folder or a ZIP file. Nothing is unpacked to the disk, and no
// name or link can lead out of what was opened.
package archive

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// Limits on one ZIP file.
const (
	MaxFiles = 20_000
	MaxBytes = 512 << 20
	// MaxNesting is how many ZIP files may lie one inside the other.
	MaxNesting = 3
)

// format is a kind of archive that cannot be read, but can be named.
type format struct {
	name string
	// extensions are in lower case, and a longer one comes before any that it ends with.
	extensions []string
	// signature is found at offset in each such file.
	signature string
	offset    int
}

var otherFormats = []format{
	{name: "RAR", extensions: []string{".rar"}, signature: "Rar!"},
	{name: "7z", extensions: []string{".7z"}, signature: "7z\xbc\xaf"},
	{name: "gzipped tar", extensions: []string{".tar.gz", ".tgz"}, signature: "\x1f\x8b"},
	{name: "tar.xz", extensions: []string{".tar.xz"}, signature: "\xfd7zXZ"},
	{name: "tar.bz2", extensions: []string{".tar.bz2"}, signature: "BZh"},
	{name: "tar", extensions: []string{".tar"}, signature: "ustar", offset: 257},
}

func (f format) refuse() error {
	return fmt.Errorf("it is a %s archive, which botcade cannot read; unpack it, or hand in a ZIP file", f.name)
}

// Extension returns the end of a name that marks an archive, such as ".zip" or ".tar.gz". It is "" for other names.
func Extension(name string) string {
	extensions := []string{".zip"}
	for _, f := range otherFormats {
		extensions = append(extensions, f.extensions...)
	}
	for _, extension := range extensions {
		start := len(name) - len(extension)
		if start > 0 && strings.EqualFold(name[start:], extension) {
			return name[start:]
		}
	}
	return ""
}

// IsArchive reports whether a file is named like an archive, even one of a kind that cannot be read.
func IsArchive(name string) bool {
	return Extension(name) != ""
}

// IsJunk reports whether a file or folder is one of those that systems and editors leave about.
func IsJunk(name string) bool {
	name = path.Base(name)
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "__pycache__"
}

// Open opens a folder or a ZIP file.
func Open(name string) (fs.FS, io.Closer, error) {
	return open(name, checkContents)
}

func open(name string, check checker) (fs.FS, io.Closer, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, nil, err
	}
	if info.IsDir() {
		root, err := os.OpenRoot(name)
		if err != nil {
			return nil, nil, err
		}
		return &folder{root: root}, root, nil
	}
	if !info.Mode().IsRegular() {
		return nil, nil, fmt.Errorf("%s is not a plain file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	contents, err := readZip(file, info.Size(), check)
	if err != nil {
		_ = file.Close() // It was only read.
		return nil, nil, err
	}
	return contents, file, nil
}

// OpenInside opens a ZIP file that lies in a folder or in another ZIP file.
func OpenInside(fsys fs.FS, name string) (fs.FS, error) {
	return openInside(fsys, name, checkContents)
}

func openInside(fsys fs.FS, name string, check checker) (fs.FS, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", name, MaxBytes>>20)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	contents, err := readZip(bytes.NewReader(data), int64(len(data)), check)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return contents, nil
}

// Read opens a ZIP file that is in memory.
func Read(data []byte) (fs.FS, error) {
	return readZip(bytes.NewReader(data), int64(len(data)), checkContents)
}
