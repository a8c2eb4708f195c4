package build

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

const (
	manifestFile    = "botcade.json"
	manifestVersion = 1
	manifestExample = `{"version": 1, "build": ["make"], "run": ["./bot", "--deep"]}`
)

// manifest says how to build and run an entry that follows no convention.
type manifest struct {
	Version int `json:"version"`
	// Build and Run are each a program and its arguments. Build may be empty.
	Build []string `json:"build"`
	Run   []string `json:"run"`
	// Tools are further programs on the PATH that those two start.
	Tools []string `json:"tools"`
}

func isManifest(name string) bool {
	return strings.EqualFold(path.Base(name), manifestFile)
}

// findManifest returns the manifest that is nearest the top.
func findManifest(source files.Tree) (name string, found bool) {
	names := slices.DeleteFunc(source.Names(), func(name string) bool {
		return !isManifest(name) || isAside(name) || foreignFolder.MatchString(name)
	})
	if len(names) == 0 {
		return "", false
	}
	return slices.MinFunc(names, func(a, b string) int { return depthOf(a) - depthOf(b) }), true
}

func parseManifest(data []byte) (manifest, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return manifest{}, err
	}
	var m manifest
	err = json.Unmarshal(text, &m)
	// A newer version may not fit into a manifest. That is no mistake, so the version is checked before the error.
	if m.Version > manifestVersion {
		return manifest{}, fmt.Errorf("it has version %d, and this botcade reads up to %d", m.Version, manifestVersion)
	}
	var syntaxErr *json.SyntaxError
	var typeErr *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntaxErr):
		return manifest{}, fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntaxErr.Offset], []byte("\n")), err)
	case errors.As(err, &typeErr):
		return manifest{}, fmt.Errorf("%q cannot be a JSON %s", typeErr.Field, typeErr.Value)
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&m); err != nil {
		return manifest{}, err
	}
	if m.Version < 1 || len(m.Run) == 0 {
		return manifest{}, errors.New(`it needs "version" and "run"`)
	}
	return m, m.checkWords()
}

func (m manifest) checkWords() error {
	for _, name := range m.Tools {
		if !isBareName(name) || name == "" {
			return fmt.Errorf("%q is not the name of a tool", name)
		}
	}
	for _, command := range [][]string{m.Build, m.Run} {
		if len(command) == 0 {
			continue
		}
		program := command[0]
		if !filepath.IsLocal(program) {
			return fmt.Errorf("%q is neither a tool's name nor a file of the entry", program)
		}
		if isBareName(program) && strings.Contains(program, " ") {
			return fmt.Errorf("each word of %q needs quotes of its own", program)
		}
	}
	return nil
}

func (j *job) fromManifest(ctx context.Context, source files.Tree, name string) (process.Command, error) {
	m, err := parseManifest(source[name])
	if err != nil {
		return process.Command{}, fmt.Errorf("%s: %s: %w; an example is %s", j.name, name, err, manifestExample)
	}
	for _, name := range m.Tools {
		if _, err := j.useInterpreter(ctx, namesOf(name)...); err != nil {
			return process.Command{}, err
		}
	}
	dir, err := j.buildByManifest(ctx, source, m.Build)
	if err != nil {
		return process.Command{}, err
	}

	program := filepath.Join(dir, m.Run[0])
	var start []byte
	if info, err := os.Lstat(program); err == nil && info.Mode().IsRegular() {
		if start, err = readStart(program); err != nil {
			return process.Command{}, cacheFailure(err)
		}
	}
	command, err := j.manifestCommand(ctx, m.Run, start)
	if isBinary(start) && err == nil {
		command.Args[0] = program
		command.Reads = append(command.Reads, dir)
	}
	command.Files = dir
	return command, err
}

func (j *job) buildByManifest(ctx context.Context, source files.Tree, args []string) (string, error) {
	if len(args) == 0 {
		return j.keepFiles(source)
	}
	step, err := j.manifestCommand(ctx, args, source[path.Clean(args[0])])
	if err != nil {
		return "", err
	}
	dir, err := j.compile(ctx, source, step)
	if machine.Failed(err) || ctx.Err() != nil {
		return "", cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		return "", withMissingCompilers(err)
	}
	if err := checkCanCopy(dir); err != nil {
		return "", fmt.Errorf("%s, once it is built: %w", j.name, err)
	}
	return dir, nil
}

// withMissingCompilers adds a likely cause to a failed build. A tool such as make starts compilers that the manifest
// does not name.
func withMissingCompilers(failure error) error {
	for _, name := range []string{"cc", "c++"} {
		if _, err := exec.LookPath(name); err != nil {
			failure = fmt.Errorf("%w\nThis machine has no %s on the PATH, which the build may need", failure, name)
		}
	}
	return failure
}

// manifestCommand makes a command of some words. start is how the entry's file of that name begins, if it has one.
func (j *job) manifestCommand(ctx context.Context, args []string, start []byte) (process.Command, error) {
	command := process.Command{Confinement: j.confinement}
	switch {
	case isScript(start), isBinary(start):
		interpreter, err := j.interpreterOf(ctx, start)
		if err != nil {
			return process.Command{}, err
		}
		command.Args = slices.Concat(interpreter.Args, []string{"./" + path.Clean(args[0])})
	case isBareName(args[0]) && start == nil:
		t, err := j.useInterpreter(ctx, namesOf(args[0])...)
		if err != nil && !isKnownTool(args[0]) {
			return process.Command{}, fmt.Errorf("%w, or add a file of that name to the entry", err)
		}
		if err != nil {
			return process.Command{}, err
		}
		command.Args = []string{t.path}
	default:
		return process.Command{}, fmt.Errorf("%s: %s names %s, which is missing, or is not a program for this "+
			"system or a script with a #! line", j.name, manifestFile, args[0])
	}
	command.Args = append(command.Args, args[1:]...)
	command.Env = []string{pythonUTF8}
	return withTools(command, j.tools...), nil
}

// checkCanCopy fails if a build has left what no process could be given a copy of. Later, that would be taken for
// the machine's failure.
func checkCanCopy(dir string) error {
	count := 0
	var size int64
	return filepath.WalkDir(dir, func(name string, item fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !utf8.ValidString(item.Name()) {
			return fmt.Errorf("the name %q is not UTF-8", item.Name())
		}
		if item.IsDir() || item.Type() == fs.ModeSymlink {
			return nil
		}
		info, err := item.Info()
		if err != nil {
			return machine.Errorf("%w", err)
		}
		const ownerReads = 0o400
		if !info.Mode().IsRegular() || info.Mode()&ownerReads == 0 {
			return fmt.Errorf("%s is not a plain file that can be read", filepath.Base(name))
		}
		count++
		size += info.Size()
		return checkLimits(count, size)
	})
}
