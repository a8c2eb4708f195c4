package build

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
)

// byProduct matches the files that turn up while an author works: an editor's hidden files and backups, logs, and
// botcade's screenshots and records. 4913 is the name with which Vim tries a folder out.
var byProduct = regexp.MustCompile(
	`^[.#]|~$|\.(swp|tmp|bak|log)$|___jb_|^4913$|^botcade-.*\.png$|-\d+-seed-?\d+.*\.json$`)

// InputsOf lists the files that an author may edit to change an entry. leftOut are paths that are no part of it.
// What cannot be read is skipped, since Resolve reports that.
func InputsOf(spec string, leftOut []string) []string {
	isCommand := strings.HasPrefix(spec, ExecPrefix)
	var inputs []string
	for _, path := range PathsOf(spec) {
		info, err := os.Stat(path)
		switch {
		case err == nil && info.IsDir():
			inFolder := inputsInFolder(path, leftOut)
			if len(inFolder) == 0 {
				// It is empty, unreadable or too large, and changes when that is mended.
				inFolder = []string{path}
			}
			inputs = append(inputs, inFolder...)
		case IsSource(path):
			inputs = append(inputs, withNeighbours(path)...)
		case !isCommand || isProgramFile(path):
			// Any other file in a command may be one that the bot writes.
			inputs = append(inputs, path)
		}
	}
	return inputs
}

func isProgramFile(path string) bool {
	start, err := readStart(path)
	return err == nil && (isScript(start) || isBinary(start))
}

func inputsInFolder(dir string, leftOut []string) []string {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil
	}
	fsys, closer, err := archive.Open(dir)
	if err != nil {
		return nil
	}
	defer closer.Close()
	l := &listing{fsys: fsys, leftOut: foldersInside(dir, leftOut)}
	if err := l.addFolder("."); err != nil {
		return nil
	}
	var inputs []string
	for _, name := range l.names {
		isInput := !byProduct.MatchString(filepath.Base(name)) && !document.MatchString(name)
		if isInput && !slices.Contains(l.leftOut, name) {
			inputs = append(inputs, filepath.Join(dir, name))
		}
	}
	return inputs
}

// withNeighbours returns a source file, and the headers and modules near it that it uses, directly or not.
func withNeighbours(file string) []string {
	found := []string{filepath.Clean(file)}
	for i := 0; i < len(found); i++ {
		for _, path := range pathsUsedBy(found[i], filepath.Dir(file)) {
			if !slices.Contains(found, path) && isPlainFile(path) {
				found = append(found, path)
			}
		}
	}
	return found
}

// pathsUsedBy returns the places where the headers and modules of a file may be. top is the entry's folder.
func pathsUsedBy(file, top string) []string {
	if extensionOf(file) == ".jar" {
		return nil
	}
	text, err := readSource(file)
	if err != nil {
		return nil
	}
	var paths []string
	for _, name := range includesOf(text) {
		paths = append(paths, filepath.Join(top, name), filepath.Join(top, filepath.Base(name)))
	}
	if isJavaScript(file) {
		for _, match := range scriptImport.FindAllSubmatch(text, -1) {
			module := filepath.Join(filepath.Dir(file), string(match[1]))
			paths = append(paths, module, module+".js", filepath.Join(module, "index.js"))
		}
		return paths
	}
	modules := importsOf(file, text)
	for _, module := range modules {
		paths = append(paths, filepath.Join(top, module+".py"), filepath.Join(filepath.Dir(file), module+".py"))
		paths = append(paths, modulesInPackage(filepath.Join(top, module), modules)...)
	}
	return paths
}

// modulesInPackage returns the places of some Python modules in a folder, if there is such a folder.
func modulesInPackage(dir string, modules []string) []string {
	if !exists(dir) {
		return nil
	}
	paths := []string{filepath.Join(dir, "__init__.py")}
	for _, module := range modules {
		paths = append(paths, filepath.Join(dir, module+".py"))
	}
	return paths
}
