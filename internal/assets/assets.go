// Package assets finds maps and skins: on disk if they are there, else among
// the files that are embedded in the program.
package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// The sizes above which a file is refused.
const (
	MaxMapFile    = 8 << 20
	MaxRecordFile = 64 << 20
)

// Library knows the shipped files.
type Library struct{ Shipped fs.FS }

// Read returns a file of at most limit bytes.
func (l Library) Read(name string, limit int64) ([]byte, error) {
	disk, shipped, err := l.locate(name)
	if err != nil {
		return nil, err
	}
	var file fs.File
	if shipped != "" {
		file, err = l.Shipped.Open(shipped)
	} else {
		file, err = os.Open(disk)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name a file", name)
	}
	var data []byte
	if info.Size() <= limit {
		// Pipes and devices report no size.
		data, err = io.ReadAll(io.LimitReader(file, limit+1))
	}
	if max(info.Size(), int64(len(data))) > limit {
		return nil, fmt.Errorf("%s is too large; the limit is %d MB", name, limit>>20)
	}
	return data, err
}

// Dir opens a folder.
func (l Library) Dir(name string) (fs.FS, error) {
	disk, shipped, err := l.locate(name)
	if err != nil {
		return nil, err
	}
	dir := os.DirFS(disk)
	if shipped != "" {
		if dir, err = fs.Sub(l.Shipped, shipped); err != nil {
			return nil, err
		}
	}
	if info, err := fs.Stat(dir, "."); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; name one such as imgs/", name)
	}
	return dir, nil
}

// locate returns either a path on disk or the name of a shipped file.
func (l Library) locate(name string) (disk, shipped string, err error) {
	slashed := strings.ReplaceAll(name, `\`, "/")
	for _, candidate := range []string{name, slashed} {
		// A browser has no files at all.
		if _, err := os.Stat(candidate); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errors.ErrUnsupported) {
			return candidate, "", err
		}
	}
	shipped = path.Clean(slashed)
	if _, err := fs.Stat(l.Shipped, shipped); err != nil || shipped == "." {
		return "", "", fmt.Errorf("%s does not exist; check the path (`botcade list` shows what is built in)", name)
	}
	return "", shipped, nil
}

// Maps returns the shipped maps that have an extension.
func (l Library) Maps(extension string) []string {
	names, _ := fs.Glob(l.Shipped, "maps/*"+extension)
	return names
}
