package build

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/process"
)

// language says how a source file becomes a command.
type language struct {
	// tools are the names of its compiler or interpreter. The first that is installed is used.
	tools []string
	// before and after are the compiler's arguments around the source file's name.
	// A language that is interpreted has neither.
	before, after []string
}

// languages are by file extension.
var languages = map[string]language{
	".c": {
		tools:  []string{"cc", "gcc", "clang"},
		before: []string{"-O2", "-I.", "-o", Binary},
		after:  []string{"-lm"},
	},
	".cpp": {
		tools:  []string{"c++", "g++", "clang++"},
		before: []string{"-O2", "-std=c++17", "-I.", "-o", Binary},
	},
	".go": {
		tools:  []string{"go"},
		before: []string{"build", "-trimpath", "-o", Binary},
	},
	".java": {
		tools:  []string{"javac"},
		before: []string{"-J-Xmx512m", "-encoding", "UTF-8", "-d", "."},
	},
	".py": {
		// On Windows, python3 is often only a link to the Microsoft Store, so py comes first.
		tools: []string{"py", "python3", "python"},
	},
}

func extensionOf(path string) string {
	return strings.ToLower(filepath.Ext(path))
}

// IsSource reports whether a path is that of a source file, in a language that botcade runs.
func IsSource(path string) bool {
	_, known := languages[extensionOf(path)]
	return known
}

// fromSource builds a source file, unless the cache has this very text built already.
func fromSource(
	ctx context.Context, path string, confinement process.Confinement, complete Completer,
) (Program, error) {
	name := filepath.Base(path)
	lang := languages[extensionOf(path)]
	tool, err := FindTool(lang.tools...)
	if err != nil {
		return Program{}, fmt.Errorf("%s cannot be run: %w", name, err)
	}
	source, mainFile, err := readWithHeaders(path, confinement.Scratch)
	if err != nil {
		return Program{}, err
	}
	if complete != nil {
		if err := complete(source, mainFile); err != nil {
			return Program{}, err
		}
	}
	tool.Confinement = confinement
	if lang.before == nil {
		tool.Args = append(tool.Args, path)
		tool.Reads = append(tool.Reads, path)
		return Program{Command: tool, Hash: source.Hash()}, nil
	}

	compiler := tool
	compiler.Args = slices.Concat(tool.Args, lang.before, []string{mainFile}, lang.after)
	dir, err := Build(ctx, compiler, source)
	if err != nil {
		complaint := strings.ReplaceAll(err.Error(), mainFile+":", name+":")
		return Program{}, fmt.Errorf("%s does not compile:\n%s", name, complaint)
	}
	command := process.Command{
		Args:        []string{filepath.Join(dir, Binary)},
		Reads:       []string{dir},
		Confinement: confinement,
	}
	if extensionOf(path) == ".java" {
		java := filepath.Join(filepath.Dir(tool.Args[0]), "java")
		class := strings.TrimSuffix(mainFile, filepath.Ext(mainFile))
		command.Args = []string{java, "-Xmx768m", "-XX:+UseSerialGC", "-cp", dir, class}
		command.Reads = append(command.Reads, tool.Reads...)
	}
	return Program{Command: command, Hash: source.Hash()}, nil
}
