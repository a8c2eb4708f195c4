package handin

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/archive"
)

// item is a file or a folder, which lies on the disk or inside something that has been opened.
type item struct {
	// name is the last part of its path, in UTF-8.
	name  string
	isDir bool
	// diskPath is set for an item on the disk. Any other is at path in parent.
	diskPath string
	parent   fs.FS
	path     string
}

// diskItem follows a link, since those that lie among the hand-ins are the teacher's own.
func diskItem(diskPath string) item {
	info, err := os.Stat(diskPath)
	// What cannot be looked at fails again when it is opened, where the cause is reported.
	isDir := err == nil && info.IsDir()
	return item{name: archive.SpellName(filepath.Base(diskPath)), isDir: isDir, diskPath: diskPath}
}

func listDisk(dir string) ([]item, error) {
	contents, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var items []item
	for _, file := range contents {
		if !isJunk(file.Name()) {
			items = append(items, diskItem(filepath.Join(dir, file.Name())))
		}
	}
	return items, nil
}

// listInside returns what it could read, even with an error.
func listInside(fsys fs.FS, dir string) ([]item, error) {
	contents, err := fs.ReadDir(fsys, dir)
	var items []item
	for _, file := range contents {
		if name := file.Name(); !isJunk(name) {
			items = append(items, item{name: name, isDir: file.IsDir(), parent: fsys, path: path.Join(dir, name)})
		}
	}
	return items, err
}

func isJunk(name string) bool {
	return archive.IsJunk(name) || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

func (it item) isArchive() bool {
	return !it.isDir && archive.IsArchive(it.name)
}

// isContainer reports whether a game folder could be in it.
func (it item) isContainer() bool {
	return it.isDir || it.isArchive()
}

func (it item) isLink() bool {
	info, err := os.Lstat(it.diskPath)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func containersIn(items []item) []item {
	var containers []item
	for _, it := range items {
		if it.isContainer() {
			containers = append(containers, it)
		}
	}
	return containers
}

// open opens a container within the limits of one hand-in.
func (it item) open(opened *closers) (fs.FS, error) {
	if it.diskPath != "" {
		return opened.keep(archive.Open(it.diskPath))
	}
	if err := archive.CheckPart(it.parent, it.path); err != nil {
		return nil, err
	}
	if it.isDir {
		return fs.Sub(it.parent, it.path)
	}
	return archive.OpenInside(it.parent, it.path)
}

// list lists a container that may hold a whole class.
func (it item) list(opened *closers) ([]item, error) {
	var contents fs.FS
	var err error
	switch {
	case it.isDir && it.diskPath != "":
		return listDisk(it.diskPath)
	case it.isDir:
		return listInside(it.parent, it.path)
	case it.diskPath != "":
		contents, err = opened.keep(archive.OpenBundle(it.diskPath))
	default:
		contents, err = archive.OpenBundleInside(it.parent, it.path)
	}
	if err != nil {
		return nil, err
	}
	return listInside(contents, ".")
}

func (it item) stat() (fs.FileInfo, error) {
	if it.diskPath != "" {
		return os.Stat(it.diskPath)
	}
	return fs.Stat(it.parent, it.path)
}

func (it item) read() ([]byte, error) {
	if it.diskPath != "" {
		return os.ReadFile(it.diskPath)
	}
	return fs.ReadFile(it.parent, it.path)
}

// closers are the files that something has opened.
type closers []io.Closer

// keep takes what archive.Open returns.
func (c *closers) keep(contents fs.FS, closer io.Closer, err error) (fs.FS, error) {
	if err == nil {
		*c = append(*c, closer)
	}
	return contents, err
}

func (c *closers) close() error {
	var err error
	for _, closer := range *c {
		err = errors.Join(err, closer.Close())
	}
	*c = nil
	return err
}
