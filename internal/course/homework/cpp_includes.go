package homework

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// includeLine matches the opening quote or bracket of an include, and its name.
var includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)[">]`)

// suppliedFiles are the course's files for which botcade has its own, whatever the hand-in's copies say.
var suppliedFiles = []string{
	"base.hpp", "base.cpp", "game_utils.hpp", "game_utils.cpp", "constants.hpp", "constants.cpp",
}

// isSupplied tells by the name alone, because students include the course's headers by many paths.
func isSupplied(name string) bool {
	return slices.Contains(suppliedFiles, strings.ToLower(path.Base(name)))
}

// include is one #include of a file.
type include struct {
	// from is the path of that file.
	from string
	// name has forward slashes, however it was written.
	name       string
	inBrackets bool
}

func parseInclude(from string, line []byte) include {
	match := includeLine.FindSubmatch(line)
	name := strings.ReplaceAll(string(match[2]), `\`, "/")
	return include{from: from, name: path.Clean(name), inBrackets: string(match[1]) == "<"}
}

// findIn returns which of a hand-in's files is meant, or "" if none is. Case is free, as on most students' computers.
func (inc include) findIn(names []string) string {
	if isSupplied(inc.name) {
		return ""
	}
	folders := []string{path.Dir(inc.from), "src", "include", ".", cppFolder, goFolder}
	if inc.inBrackets {
		// A student's math.h beside the controllers must not hide the system's.
		folders = []string{"src", "include", "."}
	}
	for _, folder := range folders {
		wanted := path.Join(folder, inc.name)
		if slices.Contains(names, wanted) {
			return wanted
		}
		for _, name := range names {
			if strings.EqualFold(name, wanted) {
				return name
			}
		}
	}
	if inc.inBrackets {
		return ""
	}
	// The student's Makefile may name more folders, or the path may be one on the student's own disk.
	for _, name := range names {
		if strings.EqualFold(path.Base(name), path.Base(inc.name)) {
			return name
		}
	}
	return ""
}

// includedBy returns the files among some names that a file includes.
func includedBy(file string, text []byte, names []string) []string {
	var found []string
	for _, line := range includeLine.FindAll(withoutComments(text), -1) {
		if name := parseInclude(file, line).findIn(names); name != "" {
			found = append(found, name)
		}
	}
	return found
}

// sourcesOf returns the sources among some names that are named like a header. One in its own folder comes alone.
func sourcesOf(header string, names []string) []string {
	if !isCPPHeader(header) {
		return nil
	}
	var found []string
	for _, name := range names {
		if !isCPPSource(name) || stemOf(name) != stemOf(header) || isSupplied(name) {
			continue
		}
		if path.Dir(name) == path.Dir(header) {
			return []string{name}
		}
		found = append(found, name)
	}
	return found
}

// withIncluded returns some files of a source, and all that they include.
func withIncluded(source files.Tree, starts ...string) files.Tree {
	names := source.Names()
	found := files.Tree{}
	queue := slices.Clone(starts)
	for i := 0; i < len(queue); i++ {
		name := queue[i]
		if _, known := found[name]; !known {
			found[name] = source[name]
			queue = append(queue, includedBy(name, source[name], names)...)
		}
	}
	return found
}

// withPlainIncludes returns a source in which each include gives the whole path of its file, so that any compiler
// finds just what findIn does. Every line keeps its number.
func withPlainIncludes(source files.Tree) files.Tree {
	names := source.Names()
	plain := files.Tree{}
	for file, text := range source {
		plain[file] = includeLine.ReplaceAllFunc(text, func(line []byte) []byte {
			inc := parseInclude(file, line)
			if name := inc.findIn(names); name != "" {
				return []byte(`#include <` + name + `>`)
			}
			// The prelude has the course's headers already.
			if isSupplied(inc.name) {
				return nil
			}
			return line
		})
	}
	return plain
}
