// Package build turns a path or an exec: command into something that can be
// started, and builds source files on the way.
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
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// ExecPrefix marks a PLAYER that is a command line.
const ExecPrefix = "exec:"

// Program is a command, and a hash of what it runs.
type Program struct {
	process.Command
	Hash string
}

// Resolve takes a program, a source file or exec:COMMAND. A build is confined as the program will be.
func Resolve(ctx context.Context, spec string, confinement process.Confinement, complete func(files.Tree, string) error) (Program, error) {
	if line, ok := strings.CutPrefix(spec, ExecPrefix); ok {
		args, err := parseCommand(line)
		if err != nil {
			return Program{}, err
		}
		return fromArgs(args, confinement), nil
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
	case !IsExecutable(path):
		return Program{}, fmt.Errorf("%s is not executable; run `chmod +x` on it, or name a .py, .c, .cpp, .go or .java file", spec)
	}
	return fromArgs([]string{path}, confinement), nil
}

// IsExecutable reports whether the system would run a file.
func IsExecutable(path string) bool {
	path, _ = filepath.Abs(path)
	_, err := exec.LookPath(path)
	return err == nil
}

// fromArgs counts each argument that names a file as part of the program.
func fromArgs(args []string, confinement process.Confinement) Program {
	p, parts := Program{Command: process.Command{Args: args, Confinement: confinement}}, files.Tree{}
	for i, arg := range args {
		parts[strconv.Itoa(i)] = []byte(arg)
		if info, err := os.Stat(arg); err != nil || !info.Mode().IsRegular() {
			continue
		}
		parts[strconv.Itoa(i)] = []byte(HashFile(arg))
		if confinement.Scratch {
			args[i], _ = filepath.Abs(arg)
			// A system tool is visible already, and often a link, which cannot be mounted over.
			if dir := filepath.Dir(args[i]); dir != "/bin" && dir != "/usr/bin" && dir != "/usr/local/bin" {
				p.Reads = append(p.Reads, args[i])
			}
		}
	}
	p.Hash = parts.Hash()
	return p
}

// HashFile identifies a file's content. One that cannot be read counts as empty.
func HashFile(path string) string {
	sum := sha256.New()
	if file, err := os.Open(path); err == nil {
		_, _ = io.Copy(sum, file)
		_ = file.Close()
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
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
