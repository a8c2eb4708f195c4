// Package build turns an entry into a command that can be started. An entry is a program, a source file, a folder,
// a ZIP file or an exec: command. Sources are compiled on the way, and what has been compiled is kept in a cache.
package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// ExecPrefix marks a PLAYER that is a command line.
const ExecPrefix = "exec:"

// Program is a command, and a hash of what it runs.
type Program struct {
	Command process.Command
	Hash    string
	// Note says where it starts, if that was a choice among several files.
	Note string
}

// Completer adds a game's own files to a source, just before it is built.
type Completer func(source files.Tree, mainFile string) error

// job is the work of making one entry ready.
type job struct {
	// name is what messages call the entry.
	name        string
	confinement process.Confinement
	complete    Completer
	// hash is set as soon as the entry has been read.
	hash string
	note string
	// tools are those that it has used so far.
	tools []*tool
}

// Resolve takes the path of an entry, or exec:COMMAND. A compiler is confined just as the program will be.
// complete may be nil.
//
// machine.Failed tells whether an error is the entry's fault. If the entry could be read, its Hash is returned even
// with an error.
func Resolve(ctx context.Context, spec string, confinement process.Confinement, complete Completer) (Program, error) {
	if complete == nil {
		complete = func(files.Tree, string) error { return nil }
	}
	j := &job{name: spec, confinement: hideCache(confinement), complete: complete}
	command, err := j.resolve(ctx, spec)
	if err == nil {
		err = checkCanRun(command.Args[0])
	}
	return Program{Command: command, Hash: j.hash, Note: j.note}, err
}

func (j *job) resolve(ctx context.Context, spec string) (process.Command, error) {
	if line, ok := strings.CutPrefix(spec, ExecPrefix); ok {
		return j.fromCommandLine(ctx, line)
	}
	info, err := os.Stat(spec)
	if errors.Is(err, os.ErrNotExist) {
		return process.Command{}, ErrNoSuchFile
	}
	if err != nil {
		return process.Command{}, err
	}
	path, err := filepath.Abs(spec)
	if err != nil {
		return process.Command{}, err
	}
	j.name = filepath.Base(path)
	switch {
	case info.IsDir(), archive.IsArchive(path):
		return j.fromFolder(ctx, path)
	case IsSource(path) && !isNodeProgram(path):
		return j.fromLoneFile(ctx, path)
	}
	if j.hash, err = hashArgs([]string{path}); err != nil {
		return process.Command{}, err
	}
	if !IsExecutable(path) {
		return process.Command{}, fmt.Errorf("%s is not executable; run `chmod +x` on it, "+
			"or name a source file, a folder or a ZIP file", spec)
	}
	return j.fromArgs(ctx, []string{path})
}

// isNodeProgram reports whether a JavaScript file can be run as it is. It then has the hash of a program, as it has
// in the first release's tournaments.
func isNodeProgram(path string) bool {
	if !isJavaScript(path) || !isPlainFile(path) || runtime.GOOS == "windows" || !IsExecutable(path) {
		return false
	}
	start, err := readStart(path)
	return err == nil && isScript(start)
}

// ErrNoSuchFile means that there is nothing at an entry's path.
var ErrNoSuchFile = errors.New("there is no such file")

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
