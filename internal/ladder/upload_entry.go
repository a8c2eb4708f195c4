package ladder

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
)

// maxNameBytes leaves room for an extension, and for a temporary file's number, in a file's name.
const maxNameBytes = 160

// unfitForFile matches the names that some system cannot give to a file.
var unfitForFile = regexp.MustCompile(`(?i)[/\\:*?"<>|]|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// sentEntry is an upload as one file that a tournament would take.
type sentEntry struct {
	// name is what its sender calls it, and extension is the one that data needs.
	name, extension string
	data            []byte
}

// checkUploadName is stricter than for a client's name, because an export names a file after it.
func checkUploadName(name string) error {
	if !isValidName(name) || len(name) > maxNameBytes || strings.HasPrefix(strings.ToLower(name), housePrefix) {
		return fmt.Errorf("a name is 1 to %d visible characters, and does not start with %q",
			maxNameLength, housePrefix)
	}
	if unfitForFile.MatchString(name) || archive.IsJunk(name) {
		return fmt.Errorf(`%q cannot be the name of a file; leave out / \ : * ? " < > | and any dot at either end`,
			name)
	}
	return nil
}

// packEntry leaves a lone source file or archive as it is, and puts anything else in a ZIP file.
func packEntry(tree files.Tree) (sentEntry, error) {
	names := tree.Names()
	if len(names) == 0 {
		return sentEntry{}, errors.New("there is no file to upload")
	}
	first := names[0]
	if len(names) == 1 && !strings.Contains(first, "/") {
		if len(tree[first]) == 0 {
			return sentEntry{}, fmt.Errorf("%s is empty", first)
		}
		if archive.IsArchive(first) {
			return sentEntry{name: first, extension: archive.Extension(first), data: tree[first]}, nil
		}
		if build.IsSource(first) {
			return sentEntry{name: first, extension: path.Ext(first), data: tree[first]}, nil
		}
	}
	data, err := zipOf(tree)
	return sentEntry{name: "entry.zip", extension: ".zip", data: data}, err
}

func zipOf(tree files.Tree) ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, name := range tree.Names() {
		if !fs.ValidPath(name) || name == "." {
			return nil, fmt.Errorf("%q is not the name of a file inside the entry", name)
		}
		file, err := writer.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(tree[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return packed.Bytes(), err
}
