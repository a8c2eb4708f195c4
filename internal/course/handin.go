package course

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const (
	megabyte = 1 << 20
	// maxSmallFileBytes bounds a map or a source file.
	maxSmallFileBytes = 1 * megabyte
	// maxFolderDepth is how deep inside a hand-in the game's folder may lie.
	maxFolderDepth = 5
)

// gameFolderSigns are the names by which the game's folder is known. Any one of them is enough.
var gameFolderSigns = []string{"controllers", customMapFile, "imgs_custom", "custom_imgs"}

// handIn is one student's ZIP file or folder.
type handIn struct {
	name string
	path string
}

func newHandIn(file string) handIn {
	name := filepath.Base(file)
	if isZip(name) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return handIn{name: name, path: file}
}

// findHandIns lists a class's folder. A folder that is itself a hand-in is a class of one.
func findHandIns(folder, out string, log io.Writer) ([]handIn, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	out, err = filepath.Abs(out)
	if err != nil {
		return nil, err
	}
	if isZip(folder) || isGameFolder(os.DirFS(folder), ".") {
		return []handIn{newHandIn(folder)}, nil
	}

	contents, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var found []handIn
	for _, item := range contents {
		file := filepath.Join(folder, item.Name())
		if isJunk(item.Name()) || file == out {
			continue
		}
		if item.IsDir() || isZip(file) {
			found = append(found, newHandIn(file))
		} else {
			fmt.Fprintf(log, "note: skipped %q, which is neither a ZIP file nor a folder\n", item.Name())
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s holds no ZIP file and no folder", folder)
	}
	return found, nil
}

// isJunk reports whether a file is one of those that systems and editors leave about.
func isJunk(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX"
}

func isGameFolder(fsys fs.FS, dir string) bool {
	for _, name := range gameFolderSigns {
		if _, err := fs.Stat(fsys, path.Join(dir, name)); err == nil {
			return true
		}
	}
	return false
}

// open returns the game's folder inside a hand-in. Nothing is unpacked to the disk, and no link can lead out of it.
func (h handIn) open() (fs.FS, io.Closer, error) {
	whole, closer, err := h.openWhole()
	if err != nil {
		return nil, nil, err
	}
	gameFolder, err := findGameFolder(whole)
	if err != nil {
		return nil, nil, errors.Join(err, closer.Close())
	}
	return gameFolder, closer, nil
}

func (h handIn) openWhole() (fs.FS, io.Closer, error) {
	if info, err := os.Stat(h.path); err == nil && info.IsDir() {
		root, err := os.OpenRoot(h.path)
		if err != nil {
			return nil, nil, err
		}
		return root.FS(), root, nil
	}
	archive, err := openZip(h.path)
	if err != nil {
		return nil, nil, err
	}
	return archive, archive, nil
}

// findGameFolder looks one level deeper at a time, so it prefers the real folder to a backup inside it.
func findGameFolder(fsys fs.FS) (fs.FS, error) {
	level := []string{"."}
	for depth := 0; depth <= maxFolderDepth; depth++ {
		var nextLevel []string
		for _, dir := range level {
			if isGameFolder(fsys, dir) {
				return fs.Sub(fsys, dir)
			}
			nextLevel = append(nextLevel, subfolders(fsys, dir)...)
		}
		level = nextLevel
	}
	return nil, errors.New("it has no controllers/ folder; hand in the whole game folder")
}

func subfolders(fsys fs.FS, dir string) []string {
	// With an error, ReadDir still returns what it could read, and the game's folder may be among that.
	contents, _ := fs.ReadDir(fsys, dir)
	var found []string
	for _, item := range contents {
		if item.IsDir() && !isJunk(item.Name()) {
			found = append(found, path.Join(dir, item.Name()))
		}
	}
	return found
}

// readSmallFile reads a file of a hand-in. Its errors are meant for the student.
func readSmallFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s is missing", name)
	}
	if info.Size() > maxSmallFileBytes || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", name, maxSmallFileBytes/megabyte)
	}
	return fs.ReadFile(fsys, name)
}
