package course

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/machine"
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
	name = strings.TrimSuffix(name, archive.Extension(name))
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
	if archive.IsArchive(folder) || isGameFolder(os.DirFS(folder), ".") {
		return []handIn{newHandIn(folder)}, nil
	}

	contents, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var found []handIn
	for _, item := range contents {
		file := filepath.Join(folder, item.Name())
		if archive.IsJunk(item.Name()) || file == out {
			continue
		}
		if item.IsDir() || archive.IsArchive(file) {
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

func isGameFolder(fsys fs.FS, dir string) bool {
	for _, name := range gameFolderSigns {
		sign := path.Join(dir, name)
		if _, err := fs.Stat(fsys, sign); err == nil && !isEmptyFolder(fsys, sign) {
			return true
		}
	}
	return false
}

// isEmptyFolder keeps a stray folder from hiding the real work, which may lie deeper.
func isEmptyFolder(fsys fs.FS, name string) bool {
	contents, err := fs.ReadDir(fsys, name)
	return err == nil && len(contents) == 0
}

// open returns the game's folder inside a hand-in. Nothing is unpacked to the disk, and no link can lead out of it.
func (h handIn) open() (fs.FS, io.Closer, error) {
	whole, closer, err := archive.Open(h.path)
	if err != nil {
		return nil, nil, err
	}
	gameFolder, err := findGameFolder(whole, 1)
	if err != nil {
		return nil, nil, errors.Join(err, closer.Close())
	}
	return gameFolder, closer, nil
}

// findGameFolder looks one level deeper at a time, so it prefers the real folder to a backup inside it. Failing that,
// it opens a ZIP file inside, as course platforms wrap each upload. nesting counts the wrappings so far.
func findGameFolder(fsys fs.FS, nesting int) (fs.FS, error) {
	var archives []string
	var readErr error
	level := []string{"."}
	for depth := 0; depth <= maxFolderDepth; depth++ {
		var nextLevel []string
		for _, dir := range level {
			if isGameFolder(fsys, dir) {
				return fs.Sub(fsys, dir)
			}
			folders, found, err := listFolder(fsys, dir)
			if machine.Failed(err) {
				return nil, err
			}
			// The game's folder may still be among those that can be read.
			readErr = cmp.Or(readErr, err)
			nextLevel = append(nextLevel, folders...)
			archives = append(archives, found...)
		}
		level = nextLevel
	}

	switch {
	case readErr != nil:
		return nil, readErr
	case len(archives) == 0 || nesting == archive.MaxNesting:
		return nil, errors.New("it has no controllers/ folder; hand in the whole game folder")
	case len(archives) > 1:
		return nil, fmt.Errorf("it holds several archives, such as %s and %s; leave only the one to mark",
			archives[0], archives[1])
	}
	inner, err := archive.OpenInside(fsys, archives[0])
	if err != nil {
		return nil, err
	}
	return findGameFolder(inner, nesting+1)
}

// listFolder returns what it could read, even with an error.
func listFolder(fsys fs.FS, dir string) (folders, archives []string, err error) {
	contents, err := fs.ReadDir(fsys, dir)
	for _, item := range contents {
		name := path.Join(dir, item.Name())
		switch {
		case archive.IsJunk(name):
		case item.IsDir():
			folders = append(folders, name)
		case archive.IsArchive(name):
			archives = append(archives, name)
		}
	}
	return folders, archives, err
}

// readSmallFile reads a file of a hand-in. Its errors are meant for the student.
func readSmallFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if machine.Failed(err) {
		return nil, err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing", name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	if info.Size() > maxSmallFileBytes || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", name, maxSmallFileBytes/megabyte)
	}
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return text, nil
}
