package archive

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"slices"
)

// MaxBundleFiles is the one limit on a ZIP file that holds the work of many people.
const MaxBundleFiles = 1_000_000

// OpenBundle is like Open, for a ZIP file that holds the work of many people. One person's files must not keep the
// others' from being read, so the usual limits are left to CheckPart.
func OpenBundle(name string) (fs.FS, io.Closer, error) {
	return open(name, checkBundle)
}

// OpenBundleInside is like OpenBundle, for a ZIP file that lies in another.
func OpenBundleInside(fsys fs.FS, name string) (fs.FS, error) {
	return openInside(fsys, name, checkBundle)
}

func checkBundle(contents []*zip.File) error {
	if len(contents) > MaxBundleFiles {
		return fmt.Errorf("the ZIP is refused: it holds more than %d files", MaxBundleFiles)
	}
	isEncrypted := func(file *zip.File) bool { return file.Flags&encryptedFlag != 0 }
	isReadable := func(file *zip.File) bool { return file.UncompressedSize64 > 0 && !isEncrypted(file) }
	if slices.ContainsFunc(contents, isEncrypted) && !slices.ContainsFunc(contents, isReadable) {
		return errEncrypted
	}
	return nil
}

// CheckPart refuses a file or folder of a bundle if Open would refuse a ZIP file that held only that.
func CheckPart(bundle fs.FS, name string) error {
	var contents []*zip.File
	err := fs.WalkDir(bundle, name, func(_ string, item fs.DirEntry, err error) error {
		if err != nil || item.IsDir() {
			return err
		}
		info, err := item.Info()
		if err != nil {
			return err
		}
		if header, inZip := info.Sys().(*zip.FileHeader); inZip {
			contents = append(contents, &zip.File{FileHeader: *header})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return checkContents(contents)
}
