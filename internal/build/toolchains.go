package build

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/files"
)

// askTimeout is how long a tool may take to say where it lives.
const askTimeout = time.Minute

// pythonUTF8 makes Python read and write UTF-8, whatever the system's code page.
const pythonUTF8 = "PYTHONUTF8=1"

var (
	pythonName = regexp.MustCompile(`^(py|(python|pypy)[\d.]*)$`)
	javaHome   = regexp.MustCompile(`java\.home = ([^\r\n]+)`)
)

// describer finds out what the tool at a path needs. It asks the tool itself where it can. That skips the wrapper
// of a version manager, which is slow and needs files of its own.
type describer func(ctx context.Context, path string) (*tool, error)

// describerOf returns nil for a program that is not a known tool.
func describerOf(path string) describer {
	name := toolName(path)
	switch {
	case pythonName.MatchString(name):
		return describePython
	case slices.Contains(nodeNames, name):
		return describeNode
	case slices.Contains(cNames, name), slices.Contains(cppNames, name):
		return describeC
	case name == "go":
		return describeGo
	case name == "java", name == "javac":
		return describeJava
	case name == "rustc", name == "cargo":
		return describeRust
	default:
		return nil
	}
}

func toolName(path string) string {
	name := strings.ToLower(filepath.Base(path))
	return strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".bat")
}

func describeTool(ctx context.Context, path string) (*tool, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	if describe := describerOf(path); describe != nil {
		return describe(ctx, path)
	}
	return installedAt(path), nil
}

// installedAt describes a tool that is laid out as usual: bin/ beside lib/. The folder above those is never shown
// as a whole, because it may be the user's home, or the contest's own folder.
func installedAt(path string) *tool {
	t := &tool{path: path, binDirs: []string{filepath.Dir(path)}}
	for _, step := range linkChain(path) {
		t.reads = append(t.reads, step)
		if dir := filepath.Dir(step); filepath.Base(dir) == "bin" {
			t.reads = append(t.reads, partsOf(filepath.Dir(dir))...)
		}
	}
	return t
}

// partsOf returns the folders of an installation that hold programs, libraries and headers.
func partsOf(prefix string) []string {
	// An installation that cannot be listed shows nothing, and then fails its trial.
	contents, _ := os.ReadDir(prefix)
	var parts []string
	for _, item := range contents {
		isUsual := slices.Contains([]string{"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"}, item.Name())
		// GCC keeps a part of itself in a folder such as x86_64-conda-linux-gnu.
		if isUsual || strings.HasSuffix(item.Name(), "-linux-gnu") {
			parts = append(parts, filepath.Join(prefix, item.Name()))
		}
	}
	return parts
}

// linkChain returns a path, each link that it leads through, and the file at the end.
func linkChain(path string) []string {
	chain := []string{path}
	for {
		target, err := os.Readlink(path)
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		if err != nil || slices.Contains(chain, target) {
			break
		}
		chain = append(chain, target)
		path = target
	}
	if end, err := filepath.EvalSymlinks(chain[0]); err == nil {
		chain = append(chain, end)
	}
	return chain
}

func describeC(_ context.Context, path string) (*tool, error) {
	t := installedAt(path)
	t.trialArgs = []string{"trial.c"}
	t.trialFiles = files.Tree{"trial.c": []byte("#include <stdio.h>\nint main(void) { return 0; }\n")}
	if slices.Contains(cppNames, toolName(path)) {
		t.trialArgs = []string{cppStandard, "trial.cpp"}
		t.trialFiles = files.Tree{"trial.cpp": []byte("#include <cstdio>\nint main() {}\n")}
	}
	return t, nil
}

func describeGo(ctx context.Context, path string) (*tool, error) {
	lines, err := askTool(ctx, 4, path, "env", "GOROOT", "GOCACHE", "GOMODCACHE", "GOVERSION")
	if err != nil {
		return nil, err
	}
	root, buildCache, moduleCache := lines[0], lines[1], lines[2]
	// Go says "off" where it has no home folder, but cannot build without a cache.
	if !filepath.IsAbs(buildCache) {
		buildCache = filepath.Join(cacheDir(), "go-cache")
	}
	// The module cache need not be there, since builds only read it.
	if err := os.MkdirAll(buildCache, 0o755); err != nil {
		return nil, err
	}
	release, _, _ := strings.Cut(strings.TrimPrefix(lines[3], "devel "), " ")
	return &tool{
		path:    filepath.Join(root, "bin", "go"),
		reads:   []string{root, moduleCache},
		binDirs: []string{filepath.Join(root, "bin")},
		env: []string{
			"GOMODCACHE=" + moduleCache, "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOTOOLCHAIN=local", "GOWORK=off",
		},
		trialArgs:  []string{"build", "-trimpath", "trial.go"},
		trialFiles: files.Tree{"trial.go": []byte("package main\nimport _ \"fmt\"\nfunc main() {}\n")},
		goVersion:  strings.TrimPrefix(version.Lang(release), "go"),
		goCache:    buildCache,
	}, nil
}

// pythonQuestion prints five paths. The user's own packages are "-" where Python does not use them, as in a venv.
const pythonQuestion = `import os, site, sys
program = sys.executable if sys.prefix != sys.base_prefix else os.path.realpath(sys.executable)
packages = site.getusersitepackages() if site.ENABLE_USER_SITE else "-"
print(program, sys.prefix, sys.base_prefix, site.getuserbase(), packages, sep="\n")`

func describePython(ctx context.Context, path string) (*tool, error) {
	lines, err := askTool(ctx, 5, path, "-X", "utf8", "-c", pythonQuestion)
	if err != nil {
		return nil, err
	}
	program, prefix, basePrefix, userBase, userPackages := lines[0], lines[1], lines[2], lines[3], lines[4]
	t := installedAt(program)
	t.reads = slices.Concat(t.reads, partsOf(prefix), partsOf(basePrefix))
	t.env = []string{pythonUTF8}
	t.mayCallBotcade = true
	if userPackages != "-" {
		t.reads = append(t.reads, userPackages)
		t.env = append(t.env, "PYTHONUSERBASE="+userBase)
	}
	t.trialArgs = []string{"-c", "import math"}
	return t, nil
}

func describeNode(ctx context.Context, path string) (*tool, error) {
	lines, err := askTool(ctx, 1, path, "-p", "process.execPath")
	if err != nil {
		return nil, err
	}
	t := installedAt(lines[0])
	t.trialArgs = []string{"-e", "0"}
	return t, nil
}

func describeJava(ctx context.Context, path string) (*tool, error) {
	question := "-XshowSettings:properties"
	if toolName(path) == "javac" {
		question = "-J" + question
	}
	output, err := exec.CommandContext(ctx, path, question, "-version").CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%w: %.200s", err, output)
	}
	found := javaHome.FindSubmatch(output)
	if found == nil {
		return nil, errors.New("it does not say where Java is installed")
	}
	home := string(found[1])
	program := filepath.Join(home, "bin", programName(toolName(path)))
	// Java 8 names the folder jre/ inside its installation.
	if !exists(program) {
		home = filepath.Dir(home)
		program = filepath.Join(home, "bin", programName(toolName(path)))
	}

	t := installedAt(program)
	t.reads = slices.Concat(t.reads, installedAt(path).reads)
	t.reads = append(t.reads, filepath.Join(home, "conf"), filepath.Join(home, "jre"), filepath.Join(home, "release"))
	t.trialArgs = []string{"-version"}
	if toolName(path) == "javac" {
		t.trialArgs = []string{javacMemory, "Trial.java"}
		t.trialFiles = files.Tree{"Trial.java": []byte("class Trial {}\n")}
	}
	return t, nil
}

// describeRust describes rustc or cargo, together with the C compiler that links for them.
func describeRust(ctx context.Context, path string) (*tool, error) {
	rustc, err := exec.LookPath("rustc")
	if err != nil {
		return nil, err
	}
	lines, err := askTool(ctx, 1, rustc, "--print", "sysroot")
	if err != nil {
		return nil, err
	}
	root := lines[0]
	if program := filepath.Join(root, "bin", programName(toolName(path))); exists(program) {
		path = program
	}

	t := installedAt(path)
	t.reads = append(t.reads, partsOf(root)...)
	t.binDirs = append(t.binDirs, filepath.Join(root, "bin"))
	if cc, err := exec.LookPath("cc"); err == nil {
		t.reads = append(t.reads, installedAt(cc).reads...)
		t.binDirs = append(t.binDirs, filepath.Dir(cc))
	}
	t.trialArgs = []string{"src/main.rs"}
	t.trialFiles = files.Tree{"src/main.rs": []byte("fn main() {}\n")}
	if toolName(path) == "cargo" {
		// Naming rustc keeps an entry's rust-toolchain.toml from sending rustup for another version.
		t.env = []string{"CARGO_HOME=botcade-cargo", "RUSTC=" + filepath.Join(root, "bin", programName("rustc"))}
		t.trialArgs = []string{"build", "--offline", "--quiet"}
		t.trialFiles["Cargo.toml"] = []byte("[package]\nname = \"trial\"\nversion = \"0.1.0\"\n")
	}
	return t, nil
}

// askTool runs a tool that should print a certain number of lines, and returns them.
func askTool(ctx context.Context, count int, path string, args ...string) ([]string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %.200s", err, strings.TrimSpace(complaint.String()))
	}
	lines := strings.FieldsFunc(string(output), func(r rune) bool { return r == '\r' || r == '\n' })
	if len(lines) != count {
		return nil, fmt.Errorf("it printed %d lines, and not %d", len(lines), count)
	}
	return lines, nil
}
