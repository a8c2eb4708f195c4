package rubric

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
)

const megabyte = 1 << 20

// Assets is a student's map and skin, with their marks.
type Assets struct {
	Map, Skin Part
	// Flags are remarks for the teacher. They change no mark.
	Flags []string
	// Files has the map and the skin's images for the teacher to look at, by their paths in the game folder.
	Files files.Tree
	// MapFile and SkinFolder are paths in the game folder. They are empty if there is nothing to look at.
	MapFile, SkinFolder string
}

// MarkAssets marks all that is not code. An error is always the machine's.
func MarkAssets(gameFolder fs.FS) (*Assets, error) {
	defaultSkin, err := assets.DefaultSkin()
	if err != nil {
		return nil, machine.Errorf("cannot load the default skin: %w", err)
	}
	builtInMaps, err := readBuiltInMaps()
	if err != nil {
		return nil, machine.Errorf("cannot load the built-in maps: %w", err)
	}
	a := &Assets{Map: blankPart(mapColumn), Skin: blankPart(skinColumn), Files: files.Tree{}}
	folder := &watchedFolder{folder: gameFolder}
	a.markMap(folder, builtInMaps)
	a.markSkin(folder, defaultSkin)
	if folder.failure != nil {
		return nil, folder.failure
	}
	return a, nil
}

// findPath returns a path as the folder spells it. Capitals make no difference on most students' computers.
func findPath(folder fs.FS, name string) (string, error) {
	found := "."
	for element := range strings.SplitSeq(name, "/") {
		entries, err := fs.ReadDir(folder, found)
		if err != nil {
			return "", err
		}
		spelling := ""
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), element) && spelling != element {
				spelling = entry.Name()
			}
		}
		if spelling == "" {
			return "", fs.ErrNotExist
		}
		found = path.Join(found, spelling)
	}
	return found, nil
}

// readLimited refuses a large file before it reads any of it.
func readLimited(folder fs.FS, name string, maxMegabytes int64) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	if info.Size() > maxMegabytes*megabyte {
		return nil, fmt.Errorf("it is larger than %d MB", maxMegabytes)
	}
	return fs.ReadFile(folder, name)
}
