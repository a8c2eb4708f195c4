package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

// IsExecutable reports whether the system would run the file at an absolute path.
func IsExecutable(path string) bool {
	if runtime.GOOS == "windows" {
		return hasProgramExtension(path, os.Getenv("PATHEXT"))
	}
	_, err := exec.LookPath(path)
	return err == nil
}

// LacksPermission reports whether a file is a script or a binary that the system may not run.
func LacksPermission(path string) bool {
	if runtime.GOOS == "windows" || !isPlainFile(path) || IsExecutable(path) {
		return false
	}
	start, err := readStart(path)
	return err == nil && (isScript(start) || isBinary(start))
}

// hasProgramExtension is how Windows knows a program. exec.LookPath would take any file that has an extension.
func hasProgramExtension(path, pathext string) bool {
	extensions := strings.Split(strings.ToLower(cmp.Or(pathext, ".com;.exe;.bat;.cmd")), ";")
	return extensionOf(path) != "" && slices.Contains(extensions, extensionOf(path))
}

// isBinary reports whether a file starts as this system's programs do.
func isBinary(data []byte) bool {
	switch runtime.GOOS {
	case "windows":
		return bytes.HasPrefix(data, []byte("MZ"))
	case "darwin":
		return bytes.HasPrefix(data, []byte("\xcf\xfa\xed\xfe"))
	default:
		return bytes.HasPrefix(data, []byte("\x7fELF"))
	}
}

func (j *job) fromCommandLine(ctx context.Context, line string) (process.Command, error) {
	args, err := splitWords(line)
	if err != nil {
		return process.Command{},
			fmt.Errorf("cannot read the command %q: %w; pipes and redirection need exec:sh -c '…'", line, err)
	}
	if len(args) == 0 {
		return process.Command{}, errors.New("exec: needs a command after it")
	}
	program, err := exec.LookPath(args[0])
	if err != nil {
		err = fmt.Errorf("cannot run %q: it is not an executable file, nor on the PATH", args[0])
		if isBareName(args[0]) && isKnownTool(args[0]) {
			err = machine.Errorf("%w; install it", err)
		}
		return process.Command{}, err
	}
	if args[0], err = filepath.Abs(program); err != nil {
		return process.Command{}, err
	}
	if j.hash, err = hashArgs(args); err != nil {
		return process.Command{}, err
	}
	if !j.confinement.Scratch || describerOf(program) == nil {
		return j.fromArgs(ctx, args)
	}

	t, err := j.useInterpreter(ctx, args[0])
	if err != nil {
		return process.Command{}, err
	}
	command := t.command(j.confinement)
	return command, addArgs(&command, args[1:])
}

func isBareName(program string) bool {
	return !strings.ContainsAny(program, `/\`)
}

// PathsOf returns the files and folders that an entry consists of, without any tool that it shares with others.
func PathsOf(spec string) []string {
	line, isCommand := strings.CutPrefix(spec, ExecPrefix)
	if !isCommand {
		return []string{spec}
	}
	// Resolve reports a command that cannot be read.
	args, _ := splitWords(line)
	if len(args) > 0 && (describerOf(args[0]) != nil || isSystemToolDir(filepath.Dir(args[0]))) {
		args = args[1:]
	}
	return slices.DeleteFunc(args, func(arg string) bool { return !isPlainFile(arg) })
}

// hashArgs counts each argument that names a file as a part of the program.
func hashArgs(args []string) (string, error) {
	parts := files.Tree{}
	for i, arg := range args {
		part := arg
		if isPlainFile(arg) {
			var err error
			if part, err = HashFile(arg); err != nil {
				return "", err
			}
		}
		parts[strconv.Itoa(i)] = []byte(part)
	}
	return parts.Hash(), nil
}

// fromArgs runs the program at an absolute path where it lies.
func (j *job) fromArgs(ctx context.Context, args []string) (process.Command, error) {
	if !j.confinement.Scratch {
		return process.Command{Args: args, Env: []string{pythonUTF8}, Confinement: j.confinement}, nil
	}
	start, err := readStart(args[0])
	if err != nil {
		return process.Command{}, err
	}
	command, err := j.interpreterOf(ctx, start)
	if err != nil {
		return process.Command{}, err
	}
	return command, addArgs(&command, args)
}

// addArgs adds arguments for a program that will start in another folder, and shows it the files that they name.
func addArgs(command *process.Command, args []string) error {
	for _, arg := range args {
		if isPlainFile(arg) {
			var err error
			if arg, err = filepath.Abs(arg); err != nil {
				return err
			}
			command.Reads = append(command.Reads, arg)
		}
		command.Args = append(command.Args, arg)
	}
	return nil
}

// interpreterOf returns the command to which a program's path must be added. For a script, that is what its "#!"
// line names. For a binary, it has no arguments yet.
//
// A tool is only ever taken from the PATH or from the system's folders, so an entry cannot have a file of its own
// run outside the sandbox by naming it as its interpreter.
func (j *job) interpreterOf(ctx context.Context, start []byte) (process.Command, error) {
	command := process.Command{Env: []string{pythonUTF8}, Confinement: j.confinement}
	line, _, _ := bytes.Cut(start, []byte("\n"))
	words := strings.Fields(strings.TrimPrefix(string(line), "#!"))
	if !isScript(start) || len(words) == 0 {
		return command, nil
	}
	if path.Base(words[0]) == "env" && len(words) > 1 && words[1] == "-S" {
		words = slices.Delete(words, 1, 2)
	}
	if path.Base(words[0]) == "env" && len(words) > 1 && !strings.ContainsAny(words[1], "=") {
		words = words[1:]
	}
	if isSystemToolDir(path.Dir(words[0])) && isPlainFile(words[0]) {
		command.Args = words
		return command, nil
	}
	t, err := j.useInterpreter(ctx, namesOf(filepath.Base(words[0]))...)
	if err != nil {
		return process.Command{}, err
	}
	return t.command(j.confinement, words[1:]...), nil
}

// namesOf allows for a machine on which Python goes by another name than on the author's.
func namesOf(tool string) []string {
	if tool == "python" || tool == "python3" {
		return []string{tool, "python3", "python", "py"}
	}
	return []string{tool}
}

// readStart reads enough of a file for its "#!" line.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 256))
}

// buildExecutable runs a script or a binary that is one of a folder's files.
func buildExecutable(ctx context.Context, j *job, p project) (process.Command, error) {
	command, err := j.interpreterOf(ctx, p.files[p.start])
	if err != nil {
		return process.Command{}, err
	}
	if len(command.Args) > 0 {
		command.Args = append(command.Args, asArgument(p.start))
		return command, nil
	}
	// A binary that has just been copied may be refused as busy, so the one in the cache is run.
	dir, err := j.keepFiles(p.files)
	return j.runBuilt(dir, filepath.Join(dir, p.start)), err
}

func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
