package build

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

var includeLine = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([^">]+)[">]`)

// fromLoneFile builds a source file or a JAR. In a contest it starts in a folder that holds only itself.
func (j *job) fromLoneFile(ctx context.Context, file string) (process.Command, error) {
	source, mainFile, err := readWithHeaders(file, j.confinement.Scratch)
	if err != nil {
		return process.Command{}, err
	}
	alone := files.Tree{j.name: source[mainFile]}
	if err := j.complete(source, mainFile); err != nil {
		return process.Command{}, err
	}
	j.hash = source.Hash()

	p := project{files: source, start: mainFile, script: file}
	if j.confinement.Scratch {
		p.script = asArgument(j.name)
	}
	command, err := builders[extensionOf(file)](ctx, j, p)
	if err != nil && !machine.Failed(err) && ctx.Err() == nil {
		err = errors.New(strings.ReplaceAll(err.Error(), mainFile+":", j.name+":"))
	}
	if err == nil && j.confinement.Scratch {
		command.Files, err = j.keepFiles(alone)
	}
	return command, err
}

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
			header, err := findHeader(filepath.Dir(file), name)
			if machine.Failed(err) {
				return nil, "", err
			}
			if err == nil {
				source[name] = header
				unsearched = append(unsearched, name)
			}
		}
	}
	return source, mainFile, nil
}

// nameForBuilding is "main", because some tools trip over a name with a space or a leading underscore.
// A Java file keeps its name, which may be that of its class.
func nameForBuilding(file string) string {
	if extensionOf(file) == ".java" {
		return filepath.Base(file)
	}
	return "main" + extensionOf(file)
}

// includesOf returns the names that a C or C++ file includes, except those that lead out of its folder.
func includesOf(text []byte) []string {
	var names []string
	for _, match := range includeLine.FindAllStringSubmatch(withoutMark(text), -1) {
		name := path.Clean(match[1])
		if fs.ValidPath(name) {
			names = append(names, name)
		}
	}
	return names
}

func isOwnHeader(name, sourceFile string) bool {
	return stemOf(name) == stemOf(sourceFile) && strings.HasPrefix(path.Ext(name), ".h")
}

// findHeader looks under the whole name, and then without its folders: "controllers/x.hpp" often lies beside the
// source file. A header that is not found may be the system's, so that is left to the compiler.
func findHeader(dir, name string) ([]byte, error) {
	text, err := readSource(filepath.Join(dir, name))
	if err == nil || machine.Failed(err) {
		return text, err
	}
	return readSource(filepath.Join(dir, path.Base(name)))
}

func readSource(file string) ([]byte, error) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, err
	}
	if info.Size() > maxEntryBytes || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", file, maxEntryBytes>>20)
	}
	return os.ReadFile(file)
}
