// Package build turns the path of a program or a source file, or an exec: command, into a command that can be
// started. It compiles source files on the way, and keeps what it has compiled in a cache.
package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// ExecPrefix marks a PLAYER that is a command line.
const ExecPrefix = "exec:"

// Program is a command, and a hash of what it runs.
type Program struct {
	Command process.Command
	Hash    string
}

// Completer adds a game's own files to a source, just before it is built.
type Completer func(source files.Tree, mainFile string) error

// Resolve takes the path of a program or a source file, or exec:COMMAND. A compiler is confined just as the program
// will be. complete may be nil.
func Resolve(ctx context.Context, spec string, confinement process.Confinement, complete Completer) (Program, error) {
	if line, ok := strings.CutPrefix(spec, ExecPrefix); ok {
		args, err := parseCommand(line)
		if err != nil {
			return Program{}, err
		}
		return fromArgs(args, confinement)
	}
	path, err := filepath.Abs(spec)
	if err != nil {
		return Program{}, err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Program{}, err
	case info.IsDir():
		return Program{}, fmt.Errorf("%s is a folder; name the program or source file in it", spec)
	case IsSource(path):
		return fromSource(ctx, path, confinement, complete)
	case IsExecutable(path):
		return fromArgs([]string{path}, confinement)
	default:
		return Program{}, fmt.Errorf("%s is not executable; run `chmod +x` on it, "+
			"or name a .py, .c, .cpp, .go or .java file", spec)
	}
}

// IsExecutable reports whether the system would run the file at an absolute path.
func IsExecutable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}

func parseCommand(line string) ([]string, error) {
	args, err := splitWords(line)
	if err != nil {
		return nil, fmt.Errorf("cannot read the command %q: %w; pipes and redirection need exec:sh -c '…'", line, err)
	}
	if len(args) == 0 {
		return nil, errors.New("exec: needs a command after it")
	}
	path, err := exec.LookPath(args[0])
	if err != nil {
		return nil, fmt.Errorf("cannot run %q: it is not an executable file, nor on the PATH", args[0])
	}
	args[0], err = filepath.Abs(path)
	return args, err
}

// systemToolDirs are shown in every sandbox. Their files are often links, which could not be shown a second time.
var systemToolDirs = []string{"/bin", "/usr/bin", "/usr/local/bin"}

// fromArgs counts each argument that names a file as a part of the program.
func fromArgs(args []string, confinement process.Confinement) (Program, error) {
	command := process.Command{Args: slices.Clone(args), Confinement: confinement}
	parts := files.Tree{}
	for i, arg := range args {
		if !isPlainFile(arg) {
			parts[strconv.Itoa(i)] = []byte(arg)
			continue
		}
		hash, err := HashFile(arg)
		if err != nil {
			return Program{}, err
		}
		parts[strconv.Itoa(i)] = []byte(hash)
		if !confinement.Scratch {
			continue
		}
		// The program will start in another folder.
		path, err := filepath.Abs(arg)
		if err != nil {
			return Program{}, err
		}
		command.Args[i] = path
		if !slices.Contains(systemToolDirs, filepath.Dir(path)) {
			command.Reads = append(command.Reads, path)
		}
	}
	return Program{Command: command, Hash: parts.Hash()}, nil
}

func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// HashFile identifies a file's content.
func HashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)[:12]), nil
}
