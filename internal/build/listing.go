package build

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
)

// emptyMark is a file that stands for an empty folder, as a Tree holds only files. No bot gets to see it.
const emptyMark = ".botcade-empty"

// maxEntryFolders ends a walk through links that lead to each other's folders.
const maxEntryFolders = 4 * maxEntryFiles

func isEmptyMark(name string) bool {
	return path.Base(name) == emptyMark
}

// listing is what has been found of an entry so far.
type listing struct {
	fsys         fs.FS
	leftOut      []string
	names        []string
	emptyFolders []string
	folderCount  int
	size         int64
}

// readFiles checks the limits before it reads anything.
func readFiles(fsys fs.FS, leftOut []string) (files.Tree, error) {
	l := &listing{fsys: fsys, leftOut: leftOut}
	if err := l.addFolder("."); err != nil {
		return nil, err
	}
	source := files.Tree{}
	for _, name := range l.names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", name, err)
		}
		source[name] = data
	}
	for _, folder := range l.emptyFolders {
		source[folder+"/"+emptyMark] = nil
	}
	return source, nil
}

func (l *listing) addFolder(folder string) error {
	l.folderCount++
	if l.folderCount > maxEntryFolders {
		return fmt.Errorf("it has more than %d folders; leave out what it does not need", maxEntryFolders)
	}
	contents, err := fs.ReadDir(l.fsys, folder)
	if err != nil {
		return err
	}
	filesBefore := len(l.names)
	for _, item := range contents {
		if err := l.addItem(path.Join(folder, item.Name()), item); err != nil {
			return err
		}
	}
	if folder != "." && len(l.names) == filesBefore && !l.holdsLeftOut(folder) {
		l.emptyFolders = append(l.emptyFolders, folder)
	}
	return nil
}

func (l *listing) addItem(name string, item fs.DirEntry) error {
	if !item.IsDir() && isLitterFile(item.Name()) {
		return nil
	}
	// This follows a link only if it stays inside the entry. Any other link is left out.
	info, err := fs.Stat(l.fsys, name)
	if err != nil && item.Type() == fs.ModeSymlink && !machine.Failed(err) {
		return nil
	}
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		l.names = append(l.names, name)
		l.size += info.Size()
		return checkLimits(len(l.names), l.size)
	}
	if !info.IsDir() || isLitterFolder(l.fsys, name) || l.isOneOf(info, l.leftOut) {
		return nil
	}
	// A link to a folder above itself would lead on for ever.
	if item.Type() == fs.ModeSymlink && l.isOneOf(info, foldersAbove(name)) {
		return nil
	}
	return l.addFolder(name)
}

// isOneOf knows a folder even if a link has given it another name.
func (l *listing) isOneOf(folder fs.FileInfo, names []string) bool {
	for _, name := range names {
		other, err := fs.Stat(l.fsys, name)
		if err == nil && os.SameFile(folder, other) {
			return true
		}
	}
	return false
}

// holdsLeftOut knows a folder that may have been made for a contest's results. That must not change the entry's hash.
func (l *listing) holdsLeftOut(folder string) bool {
	return slices.ContainsFunc(l.leftOut, func(name string) bool { return strings.HasPrefix(name, folder+"/") })
}
