package archive

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// encryptedFlag is a bit of a ZIP header's flags.
const encryptedFlag = 1

// methodNames are the usual ways to compress that Go's reader lacks.
var methodNames = map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd"}

var errEncrypted = errors.New("the ZIP is encrypted; pack it again without a password")

// checker refuses a ZIP file by the list of its contents.
type checker func(contents []*zip.File) error

func readZip(file io.ReaderAt, size int64, check checker) (fs.FS, error) {
	if size == 0 {
		return nil, errors.New("it cannot be opened as a ZIP file: the file is empty")
	}
	if err := checkFormat(file); err != nil {
		return nil, err
	}
	reader, err := zip.NewReader(file, size)
	if errors.Is(err, zip.ErrFormat) && startsLikeZip(file) {
		return nil, errors.New("it cannot be opened as a ZIP file: it is damaged, or was cut short")
	}
	// Go may call a path insecure for a mere backslash, so mendNames judges the paths instead.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("it cannot be opened as a ZIP file: %w", err)
	}
	if err := check(reader.File); err != nil {
		return nil, err
	}
	reader.File, err = mendNames(reader.File)
	if err != nil {
		return nil, err
	}
	return reader, nil
}

func startsLikeZip(file io.ReaderAt) bool {
	start := make([]byte, 2)
	_, err := file.ReadAt(start, 0)
	return err == nil && string(start) == "PK"
}

// checkFormat goes by a file's first bytes, because people rename other archives to ".zip".
func checkFormat(file io.ReaderAt) error {
	start := make([]byte, 512)
	if _, err := file.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if strings.HasPrefix(string(start), "PK") {
		return nil
	}
	for _, f := range otherFormats {
		if strings.HasPrefix(string(start[f.offset:]), f.signature) {
			return f.refuse()
		}
	}
	return nil
}

// checkContents can trust the sizes that the files state, because reading past them fails.
func checkContents(contents []*zip.File) error {
	if len(contents) > MaxFiles {
		return fmt.Errorf("the ZIP is refused: it holds more than %d files", MaxFiles)
	}
	var bytesLeft uint64 = MaxBytes
	for _, file := range contents {
		if file.Flags&encryptedFlag != 0 {
			return errEncrypted
		}
		if file.Method != zip.Store && file.Method != zip.Deflate {
			method, known := methodNames[file.Method]
			if !known {
				method = fmt.Sprint("method ", file.Method)
			}
			return fmt.Errorf("the ZIP is compressed with %s, which botcade cannot read; pack it with Deflate", method)
		}
		if file.UncompressedSize64 > bytesLeft {
			return fmt.Errorf("the ZIP is refused: it unpacks to more than %d MB", MaxBytes>>20)
		}
		bytesLeft -= file.UncompressedSize64
	}
	return nil
}
