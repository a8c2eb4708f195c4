package build

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/process"
)

// FindTool returns the command for the first of some tools that works, with the folders that it needs.
func FindTool(names ...string) (process.Command, error) {
	failure := fmt.Errorf("%s is not on the PATH; install it", strings.Join(names, " or "))
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		tool, err := describeTool(name, path)
		if err == nil {
			return tool, nil
		}
		failure = fmt.Errorf("%s does not work: %w", path, err)
	}
	return process.Command{}, failure
}

func describeTool(name, path string) (process.Command, error) {
	switch name {
	case "go":
		return describeGo(path)
	case "py", "python3", "python":
		return describePython(path)
	case "javac":
		return describeJava(path)
	default:
		return process.Command{Args: []string{path}}, nil
	}
}

func describeGo(path string) (process.Command, error) {
	dirs, err := askTool(3, path, "env", "GOROOT", "GOCACHE", "GOMODCACHE")
	if err != nil {
		return process.Command{}, err
	}
	root, buildCache, moduleCache := dirs[0], dirs[1], dirs[2]
	if err := errors.Join(os.MkdirAll(buildCache, 0o755), os.MkdirAll(moduleCache, 0o755)); err != nil {
		return process.Command{}, err
	}
	return process.Command{
		Args:  []string{filepath.Join(root, "bin", "go")},
		Reads: []string{root, moduleCache},
		// A build without cgo runs none of the source's code, so it may share the user's cache.
		Writes: []string{buildCache},
		Env: []string{
			"GOCACHE=" + buildCache, "GOMODCACHE=" + moduleCache,
			"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOTOOLCHAIN=local", "GOWORK=off",
		},
	}, nil
}

// describePython asks Python where it really is. That skips the wrapper of a version manager, which is slow and
// needs files of its own.
func describePython(path string) (process.Command, error) {
	const script = `import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\n')`
	paths, err := askTool(3, path, "-c", script)
	if err != nil {
		return process.Command{}, err
	}
	return process.Command{Args: []string{paths[0]}, Reads: outsideSystem(paths[1], paths[2])}, nil
}

func describeJava(path string) (process.Command, error) {
	javac, err := filepath.EvalSymlinks(path)
	if err != nil {
		return process.Command{}, err
	}
	home := filepath.Dir(filepath.Dir(javac))
	return process.Command{Args: []string{javac}, Reads: outsideSystem(home)}, nil
}

// askTool runs a tool that should print a certain number of lines, and returns them.
func askTool(count int, path string, args ...string) ([]string, error) {
	output, err := exec.Command(path, args...).Output()
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc(string(output), func(r rune) bool { return r == '\r' || r == '\n' })
	if len(lines) != count {
		return nil, fmt.Errorf("%s printed %d lines, and not %d", path, len(lines), count)
	}
	return lines, nil
}

// outsideSystem leaves out the paths that a sandbox shows anyway. Showing them again would uncover what the sandbox
// has hidden inside them.
func outsideSystem(paths ...string) []string {
	var outside []string
	for _, path := range paths {
		if path != "/" && !strings.HasPrefix(path+"/", "/usr/") {
			outside = append(outside, path)
		}
	}
	return outside
}
