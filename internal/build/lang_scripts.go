package build

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

var (
	// pythonAction matches a line that does more than define something.
	pythonAction   = regexp.MustCompile(`(?m)^(if |for |while |with |[\w.]+\(|.*=.*\binput\()`)
	pythonImport   = regexp.MustCompile(`(?m)^\s*(?:from\s+\S+\s+)?import\s+[^#\n]*`)
	relativeImport = regexp.MustCompile(`(?m)^\s*from\s+\.`)
	scriptImport   = regexp.MustCompile(`(?:require\s*\(|\bfrom|\bimport\s*\(?)\s*["'](\.[^"']*)["']`)
	word           = regexp.MustCompile(`[\pL\pN_]+`)
)

func isJavaScript(name string) bool {
	return slices.Contains([]string{".js", ".mjs", ".cjs"}, extensionOf(name))
}

// importsOf returns the names of the modules that a script imports, without folders and extensions.
func importsOf(name string, text []byte) []string {
	var modules []string
	switch {
	case extensionOf(name) == ".py":
		for _, line := range pythonImport.FindAllString(withoutMark(text), -1) {
			modules = append(modules, word.FindAllString(line, -1)...)
		}
	case isJavaScript(name):
		for _, match := range scriptImport.FindAllSubmatch(text, -1) {
			modules = append(modules, stemOf(string(match[1])))
		}
	}
	return modules
}

func buildPython(ctx context.Context, j *job, p project) (process.Command, error) {
	python, err := j.useInterpreter(ctx, pythonNames...)
	if err != nil {
		return process.Command{}, err
	}
	if depthOf(p.start) == 0 {
		return python.command(j.confinement, p.script), nil
	}
	args := []string{p.script}
	if relativeImport.MatchString(withoutMark(p.files[p.start])) {
		module := strings.TrimSuffix(p.start, path.Ext(p.start))
		args = []string{"-m", strings.ReplaceAll(module, "/", ".")}
	}
	command := python.command(j.confinement, args...)
	// A start in a subfolder may name its modules from any folder above it.
	command.Env = append(command.Env, "PYTHONPATH="+joinPaths(foldersAbove(path.Dir(p.start))))
	return command, nil
}

// isPythonPackage reports whether the scripts in a folder need that folder's name to find each other.
func isPythonPackage(source files.Tree, folder string) bool {
	byName := regexp.MustCompile(`(?m)^\s*(from|import)\s+` + regexp.QuoteMeta(folder) + `\b`)
	_, hasNamesake := source[folder+"/"+folder+".py"]
	for name := range source {
		hasNamesake = hasNamesake || strings.HasPrefix(name, folder+"/"+folder+"/")
	}
	for name, text := range source {
		if path.Dir(name) != folder || extensionOf(name) != ".py" {
			continue
		}
		code := withoutMark(text)
		if relativeImport.MatchString(code) || (!hasNamesake && byName.MatchString(code)) {
			return true
		}
	}
	return false
}

func buildJavaScript(ctx context.Context, j *job, p project) (process.Command, error) {
	node, err := j.useInterpreter(ctx, nodeNames...)
	if err != nil {
		return process.Command{}, err
	}
	return node.command(j.confinement, fmt.Sprintf("--max-old-space-size=%d", j.heapMegabytes()), p.script), nil
}

// packageMain returns the script that a package.json names, or "". Often it names one that was never written.
func packageMain(source files.Tree, packageFile string) string {
	var fields struct{ Main string }
	if err := json.Unmarshal([]byte(withoutMark(source[packageFile])), &fields); err != nil || fields.Main == "" {
		return ""
	}
	for _, ending := range []string{"", ".js", "/index.js"} {
		name := path.Join(path.Dir(packageFile), fields.Main+ending)
		if _, found := source[name]; found && isJavaScript(name) {
			return name
		}
	}
	return ""
}
