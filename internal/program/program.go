// Package program turns a path or an exec: command into something that can be
// started, and builds source files on the way.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"github.com/botcade/botcade/internal/process"
)

// ExecPrefix marks a PLAYER that is a command line.
const ExecPrefix = "exec:"

// Resolve returns the command for a program, a source file or exec:COMMAND.
func Resolve(ctx context.Context, spec string) (process.Command, error) {
	if line, ok := strings.CutPrefix(spec, ExecPrefix); ok {
		return parseCommand(line)
	}
	path, err := filepath.Abs(spec)
	if err != nil {
		return process.Command{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return process.Command{}, err
	}
	if info.IsDir() {
		return process.Command{}, fmt.Errorf("%s is a folder; name the program or source file in it", spec)
	}
	if language, ok := languageOf(path); ok {
		args, err := language.prepare(ctx, path)
		return process.Command{Args: args}, err
	}
	if _, err := exec.LookPath(path); err != nil {
		return process.Command{}, fmt.Errorf("%s is not executable; run `chmod +x` on it, or name a .py, .c, .cpp, .go or .java file", spec)
	}
	return process.Command{Args: []string{path}}, nil
}

func parseCommand(line string) (process.Command, error) {
	if runtime.GOOS == "windows" {
		// There a backslash parts folders; it does not escape.
		line = strings.ReplaceAll(line, `\`, "/")
	}
	args, err := shell.Fields(line, nil)
	if err != nil {
		return process.Command{}, fmt.Errorf("cannot read the command %q: %w; pipes and redirection need exec:sh -c '…'", line, err)
	}
	if len(args) == 0 {
		return process.Command{}, errors.New("exec: needs a command after it")
	}
	path, err := exec.LookPath(args[0])
	if err != nil {
		return process.Command{}, fmt.Errorf("cannot run %q: it is not an executable file, nor on the PATH", args[0])
	}
	args[0], err = filepath.Abs(path)
	return process.Command{Args: args}, err
}
