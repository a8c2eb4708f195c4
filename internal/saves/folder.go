package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// InFolder returns a Store of plain files in dir/KIND/NAME, which a user may also copy in or out by hand.
// The folders are made when they are first needed.
func InFolder(dir string) Store {
	return store{backend: folder(dir)}
}

// folder is the backend on a disk. An item's time is its file's time of modification.
type folder string

func (f folder) path(item Item) string {
	return filepath.Join(string(f), string(item.Kind), item.Name)
}

func (f folder) list(kind Kind) ([]Item, error) {
	dir := filepath.Join(string(f), string(kind))
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var items []Item
	for _, entry := range entries {
		if isSystemFile(entry.Name()) {
			continue
		}
		info, err := os.Stat(filepath.Join(dir, entry.Name()))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			// A file that has just gone, or a link that leads nowhere, must not hide the others.
		case err != nil:
			// It is listed, so that whoever opens it is told the error.
			items = append(items, Item{Kind: kind, Name: entry.Name()})
		case info.Mode().IsRegular():
			items = append(items, Item{Kind: kind, Name: entry.Name(), Saved: info.ModTime()})
		}
	}
	return items, nil
}

// isSystemFile reports whether a file is one that file managers and editors leave in a folder.
func isSystemFile(name string) bool {
	return strings.HasPrefix(name, ".") || name == "Thumbs.db" || name == "desktop.ini"
}

func (f folder) read(item Item) ([]byte, error) {
	info, err := os.Stat(f.path(item))
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxBytes {
		return nil, errTooLarge
	}
	return os.ReadFile(f.path(item))
}

func (f folder) create(item Item, data []byte) error {
	if err := f.makeFolderFor(item); err != nil {
		return err
	}
	if err := files.Create(f.path(item), data, 0o644); err != nil {
		return err
	}
	return os.Chtimes(f.path(item), item.Saved, item.Saved)
}

func (f folder) replace(item Item, data []byte) error {
	if err := f.makeFolderFor(item); err != nil {
		return err
	}
	if err := files.Replace(f.path(item), data); err != nil {
		return err
	}
	return os.Chtimes(f.path(item), item.Saved, item.Saved)
}

func (f folder) makeFolderFor(item Item) error {
	dir := filepath.Dir(f.path(item))
	err := os.MkdirAll(dir, 0o700)
	// This must not be taken to mean that the item's name is taken, or Add would try names for ever.
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("the folder %s cannot be made, as a broken link is in the way", dir)
	}
	return err
}

func (f folder) remove(item Item) error {
	err := os.Remove(f.path(item))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
