package build

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

const maxSource = 16 << 20

var includeLine = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([^">]+)[">]`)

// readWithHeaders reads a source file, and the files beside it that it includes. mainFile is the name that the
// source file has in the tree.
//
// With ownOnly, it takes only headers that are named like the source file, so that an entry in a contest cannot
// include its neighbour.
func readWithHeaders(file string, ownOnly bool) (source files.Tree, mainFile string, err error) {
	text, err := readSource(file)
	if err != nil {
		return nil, "", err
	}
	mainFile = nameForBuilding(file)
	source = files.Tree{mainFile: text}

	unsearched := []string{mainFile}
	for len(unsearched) > 0 {
		includes := includesOf(source[unsearched[0]])
		unsearched = unsearched[1:]
		for _, name := range includes {
			_, known := source[name]
			if known || (ownOnly && !isOwnHeader(name, file)) {
				continue
			}
			if header, found := findHeader(filepath.Dir(file), name); found {
				source[name] = header
				unsearched = append(unsearched, name)
			}
		}
	}
	return source, mainFile, nil
}

// nameForBuilding is "main", because some tools trip over a name with a space or a leading underscore.
// Java alone needs the real name, which is that of its class.
func nameForBuilding(file string) string {
	if extensionOf(file) == ".java" {
		return filepath.Base(file)
	}
	return "main" + extensionOf(file)
}

// includesOf returns the names that a C or C++ file includes, except those that lead out of its folder.
func includesOf(text []byte) []string {
	var names []string
	for _, match := range includeLine.FindAllSubmatch(text, -1) {
		name := path.Clean(string(match[1]))
		if fs.ValidPath(name) {
			names = append(names, name)
		}
	}
	return names
}

func isOwnHeader(name, sourceFile string) bool {
	return stemOf(name) == stemOf(sourceFile) && strings.HasPrefix(path.Ext(name), ".h")
}

// stemOf returns a file's name without its folder and extension.
func stemOf(file string) string {
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

// findHeader looks under the whole name, and then without its folders: "controllers/x.hpp" often lies beside the
// source file. A header that is not found may be the system's, so that is left to the compiler.
func findHeader(dir, name string) ([]byte, bool) {
	for _, candidate := range []string{name, path.Base(name)} {
		if text, err := readSource(filepath.Join(dir, candidate)); err == nil {
			return text, true
		}
	}
	return nil, false
}

func readSource(file string) ([]byte, error) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, err
	}
	if info.Size() > maxSource || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", file, maxSource>>20)
	}
	return os.ReadFile(file)
}
