package build

import (
	"context"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// project is an entry's files, and the one of them in which it starts.
type project struct {
	files files.Tree
	start string
	// script is the path by which an interpreter finds the start.
	script string
}

// builder makes the command that runs a project. It must not change the project's files.
type builder func(ctx context.Context, j *job, p project) (process.Command, error)

// builders are by the extension of the file in which an entry starts.
var builders = map[string]builder{
	".c": buildC, ".cpp": buildC, ".cc": buildC, ".cxx": buildC,
	".go":   buildGo,
	".java": buildJava, ".jar": buildJar,
	".js": buildJavaScript, ".mjs": buildJavaScript, ".cjs": buildJavaScript,
	".py": buildPython,
	".rs": buildRust,
}

// IsSource reports whether a path is that of a source file or a JAR, which botcade knows how to run.
func IsSource(path string) bool {
	_, known := builders[extensionOf(path)]
	return known
}

func extensionOf(path string) string {
	return strings.ToLower(filepath.Ext(path))
}

// stemOf returns a file's name without its folder and extension.
func stemOf(file string) string {
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

func depthOf(name string) int {
	return strings.Count(name, "/")
}

// asArgument keeps a tool from taking a file's name for a flag, or for a file of flags.
func asArgument(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}

// foldersAbove returns the folders around a file, from its own up to ".".
func foldersAbove(name string) []string {
	var folders []string
	for name != "." {
		name = path.Dir(name)
		folders = append(folders, name)
	}
	return folders
}

// notCode matches the comments, strings and characters of the languages that look like C.
var notCode = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)

// codeOf returns a text without its comments, its strings and its byte-order mark.
func codeOf(text []byte) string {
	return notCode.ReplaceAllString(withoutMark(text), " ")
}

func withoutMark(text []byte) string {
	return strings.TrimPrefix(string(text), "\ufeff")
}
