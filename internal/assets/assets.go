// Package assets finds maps and skins: on the disk if they are there, and otherwise among the built-in ones.
package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/maps"
)

// The sizes above which a file is refused.
const (
	MaxMapFile    = 8 << 20
	MaxRecordFile = 64 << 20
)

// builtIn has the embedded folders, under the names that they have in the source.
var builtIn = map[string]fs.FS{
	"maps": maps.Files,
	"imgs": imgs.Files,
}

// Read returns a file of at most limit bytes.
func Read(name string, limit int64) ([]byte, error) {
	file, err := open(name)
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
	tooLarge := fmt.Errorf("%s is too large; the limit is %d MB", name, limit>>20)
	if info.Size() > limit {
		return nil, tooLarge
	}
	// Pipes and devices report no size, so the reading has a limit too.
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}

func open(name string) (fs.File, error) {
	if onDisk, found := findOnDisk(name); found {
		return os.Open(onDisk)
	}
	folder, inFolder, err := findBuiltIn(name)
	if err != nil {
		return nil, err
	}
	return folder.Open(inFolder)
}

// Dir opens a folder.
func Dir(name string) (fs.FS, error) {
	notAFolder := fmt.Errorf("%s is not a folder; name one such as imgs/", name)
	if onDisk, found := findOnDisk(name); found {
		info, err := os.Stat(onDisk)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			return nil, notAFolder
		}
		return os.DirFS(onDisk), nil
	}
	folder, inFolder, err := findBuiltIn(name)
	if err != nil {
		return nil, err
	}
	if inFolder != "." {
		return nil, notAFolder
	}
	return folder, nil
}

// findOnDisk returns the path under which a name exists. It also understands a path that was typed for Windows.
func findOnDisk(name string) (string, bool) {
	for _, candidate := range []string{name, withSlashes(name)} {
		_, err := os.Stat(candidate)
		// A browser has no disk, and says that it is unsupported.
		missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, errors.ErrUnsupported)
		if !missing {
			return candidate, true
		}
	}
	return "", false
}

// findBuiltIn returns the built-in folder that a name starts with, and the rest of the name.
func findBuiltIn(name string) (fs.FS, string, error) {
	top, rest, _ := strings.Cut(path.Clean(withSlashes(name)), "/")
	if rest == "" {
		rest = "."
	}
	if folder := builtIn[top]; folder != nil {
		if _, err := fs.Stat(folder, rest); err == nil {
			return folder, rest, nil
		}
	}
	return nil, "", fmt.Errorf("%s does not exist; check the path (`botcade list` shows what is built in)", name)
}

func withSlashes(name string) string {
	return strings.ReplaceAll(name, `\`, "/")
}

// Maps returns the names of the built-in maps that have an extension.
func Maps(extension string) []string {
	var names []string
	entries, _ := maps.Files.ReadDir(".") // An embedded folder can always be read.
	for _, entry := range entries {
		if path.Ext(entry.Name()) == extension {
			names = append(names, "maps/"+entry.Name())
		}
	}
	return names
}
