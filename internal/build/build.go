package build

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

const buildTimeout = 2 * time.Minute

// Binary is the name of what a build leaves.
var Binary = "bot" + map[string]string{"windows": ".exe"}[runtime.GOOS]

// language says how a source file becomes a command.
type language struct {
	// tools are tried in order.
	tools []string
	// build is the tool's arguments before the source's name.
	build []string
}

var languages = map[string]language{
	".c":    {[]string{"cc", "gcc", "clang"}, []string{"-O2", "-I.", "-o", Binary}},
	".cpp":  {[]string{"c++", "g++", "clang++"}, []string{"-O2", "-std=c++17", "-I.", "-o", Binary}},
	".go":   {[]string{"go"}, []string{"build", "-trimpath", "-o", Binary}},
	".java": {[]string{"javac"}, []string{"-J-Xmx512m", "-encoding", "UTF-8", "-d", "."}},
	// On Windows python3 is often only a link to the shop, so py comes first.
	".py": {tools: []string{"py", "python3", "python"}},
}

// IsSource reports whether a path is a source file in a language that botcade runs.
func IsSource(path string) bool { return languages[strings.ToLower(filepath.Ext(path))].tools != nil }

// fromSource builds a source file, unless the cache has this very text built.
func fromSource(ctx context.Context, source string, confinement process.Confinement, complete func(files.Tree, string) error) (Program, error) {
	extension := strings.ToLower(filepath.Ext(source))
	language := languages[extension]
	tool, err := FindTool(language.tools...)
	if err != nil {
		return Program{}, fmt.Errorf("%s needs %w", filepath.Base(source), err)
	}
	tree, entry, err := stage(source, confinement.Scratch)
	if err == nil && complete != nil {
		err = complete(tree, entry)
	}
	if err != nil {
		return Program{}, err
	}
	p := Program{process.Command{Confinement: confinement, Reads: tool.Reads}, tree.Hash()}
	if language.build == nil {
		p.Args, p.Reads = []string{tool.Args[0], source}, append(p.Reads, source)
		return p, nil
	}
	build := tool
	build.Confinement, build.Args = confinement, slices.Concat(tool.Args, language.build, []string{entry})
	if extension == ".c" {
		build.Args = append(build.Args, "-lm")
	}
	dir, err := Build(ctx, build, tree)
	if err != nil {
		return p, fmt.Errorf("%s does not compile:\n%s", filepath.Base(source), strings.ReplaceAll(err.Error(), entry+":", filepath.Base(source)+":"))
	}
	p.Args, p.Reads = []string{filepath.Join(dir, Binary)}, []string{dir}
	if extension == ".java" {
		p.Args = []string{filepath.Join(filepath.Dir(tool.Args[0]), "java"), "-Xmx768m", "-XX:+UseSerialGC", "-cp", dir, strings.TrimSuffix(entry, filepath.Ext(entry))}
		p.Reads = append(p.Reads, tool.Reads...)
	}
	return p, nil
}

// Build runs a command in a folder that holds some tree, and returns that
// folder. The same command on the same tree is run only once, ever.
func Build(ctx context.Context, build process.Command, tree files.Tree) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	cache = filepath.Join(cache, "botcade", "builds")
	dir := filepath.Join(cache, files.Tree{"files": []byte(tree.Hash()), "command": fmt.Append(nil, build.Args, build.Sandbox)}.Hash())
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return "", err
	}
	// Building beside dir and renaming keeps half a build out of the cache.
	if build.Dir, err = os.MkdirTemp(cache, "work-"); err != nil {
		return "", err
	}
	defer os.RemoveAll(build.Dir)
	if err := tree.Write(build.Dir); err != nil {
		return "", err
	}
	build.Writes = append(slices.Clip(build.Writes), build.Dir)
	if output, err := process.Run(ctx, build, buildTimeout); err != nil {
		return "", fmt.Errorf("%.2000s", cmp.Or(output, err.Error()))
	}
	if err := os.Rename(build.Dir, dir); err != nil {
		// Another botcade may have built the same meanwhile.
		_, err = os.Stat(dir)
		return dir, err
	}
	return dir, nil
}

// FindTool returns the command of the first of some tools that is installed, with the folders that it needs.
func FindTool(names ...string) (process.Command, error) {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		ask := func(args ...string) []string {
			output, _ := exec.Command(path, args...).Output()
			return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\r' || r == '\n' })
		}
		switch {
		case name == "go":
			if dirs := ask("env", "GOROOT", "GOCACHE", "GOMODCACHE"); len(dirs) == 3 && os.MkdirAll(dirs[1], 0o755) == nil && os.MkdirAll(dirs[2], 0o755) == nil {
				// A build without cgo runs none of the source's code, so it may share the cache.
				return process.Command{
					Args: []string{filepath.Join(dirs[0], "bin", "go")}, Reads: []string{dirs[0], dirs[2]}, Writes: dirs[1:2],
					Env: []string{"GOCACHE=" + dirs[1], "GOMODCACHE=" + dirs[2], "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOTOOLCHAIN=local", "GOWORK=off"},
				}, nil
			}
		case strings.HasPrefix(name, "py"):
			// Asking skips a version manager's wrapper, which is slow and needs its own tree.
			if paths := ask("-c", "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"); len(paths) == 3 {
				return process.Command{Args: paths[:1:1], Reads: outsideSystem(paths[1:]...)}, nil
			}
		default:
			if target, err := filepath.EvalSymlinks(path); err == nil && name == "javac" {
				return process.Command{Args: []string{target}, Reads: outsideSystem(filepath.Dir(filepath.Dir(target)))}, nil
			}
			return process.Command{Args: []string{path}}, nil
		}
	}
	return process.Command{}, fmt.Errorf("%s, which is not on the PATH; install it", strings.Join(names, " or "))
}

// outsideSystem drops what a sandbox shows anyway. Showing that again would undo what it hides there.
func outsideSystem(paths ...string) []string {
	return slices.DeleteFunc(paths, func(path string) bool { return path == "/" || strings.HasPrefix(path+"/", "/usr/") })
}
