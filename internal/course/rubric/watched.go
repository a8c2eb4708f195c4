package rubric

import (
	"io/fs"

	"github.com/botcade/botcade/internal/machine"
)

// watchedFolder remembers if the machine fails while it is read. The code that reads a map or a skin takes every
// error for the student's, and a failing disk must cost no marks.
type watchedFolder struct {
	folder  fs.FS
	failure error
}

// note returns the error that it is given.
func (w *watchedFolder) note(err error) error {
	if machine.Failed(err) {
		w.failure = err
	}
	return err
}

func (w *watchedFolder) Open(name string) (fs.File, error) {
	file, err := w.folder.Open(name)
	if err != nil {
		return nil, w.note(err)
	}
	return watchedFile{File: file, folder: w}, nil
}

func (w *watchedFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	contents, err := fs.ReadDir(w.folder, name)
	return contents, w.note(err)
}

type watchedFile struct {
	fs.File
	folder *watchedFolder
}

func (f watchedFile) Read(buffer []byte) (int, error) {
	count, err := f.File.Read(buffer)
	return count, f.folder.note(err)
}

func (f watchedFile) Stat() (fs.FileInfo, error) {
	info, err := f.File.Stat()
	return info, f.folder.note(err)
}
