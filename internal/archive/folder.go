package archive

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// folder is a folder on the disk. Package fs refuses a name that is not UTF-8, so it spells those as in a ZIP file.
type folder struct {
	root *os.Root
	// realNames has the name on the disk for each path whose last part ReadDir has spelled anew.
	realNames sync.Map
}

func (f *folder) Open(name string) (fs.File, error) {
	if !isValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	file, err := f.root.Open(f.realPath(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (f *folder) Stat(name string) (fs.FileInfo, error) {
	if !isValidPath(name) {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	}
	return f.root.Stat(f.realPath(name))
}

func (f *folder) ReadDir(name string) ([]fs.DirEntry, error) {
	dir, err := f.root.Open(f.realPath(name))
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	contents, err := dir.ReadDir(-1)
	for i, item := range contents {
		if !utf8.ValidString(item.Name()) {
			spelled := spellLegacy(item.Name())
			f.realNames.Store(path.Join(name, spelled), item.Name())
			contents[i] = renamedItem{DirEntry: item, name: spelled}
		}
	}
	slices.SortFunc(contents, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return contents, err
}

// isValidPath refuses a backslash on Windows, where it would separate folders.
func isValidPath(name string) bool {
	if os.PathSeparator == '\\' && strings.Contains(name, `\`) {
		return false
	}
	return fs.ValidPath(name)
}

// realPath returns a path as it is on the disk.
func (f *folder) realPath(name string) string {
	parts := strings.Split(name, "/")
	realParts := slices.Clone(parts)
	for i := range parts {
		if realName, found := f.realNames.Load(strings.Join(parts[:i+1], "/")); found {
			realParts[i] = realName.(string)
		}
	}
	return strings.Join(realParts, "/")
}

// SpellName returns the name of a file on the disk as Open and ZIP files give it, which is always in UTF-8.
func SpellName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	return spellLegacy(name)
}

// spellLegacy spells one part of a path, in which a backslash can only be half of a character.
func spellLegacy(raw string) string {
	var name strings.Builder
	for _, b := range []byte(raw) {
		if b == '\\' || b < ' ' || b >= utf8.RuneSelf {
			fmt.Fprintf(&name, "%%%02X", b)
		} else {
			name.WriteByte(b)
		}
	}
	return shorten(name.String())
}

type renamedItem struct {
	fs.DirEntry
	name string
}

func (r renamedItem) Name() string { return r.name }
