package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

const buildTimeout = 2 * time.Minute

// Binary is the name of the program that a build leaves.
var Binary = binaryName()

func binaryName() string {
	if runtime.GOOS == "windows" {
		return "bot.exe"
	}
	return "bot"
}

// Build runs a compiler in a folder that holds some source files, and returns that folder.
// The folder stays in a cache, so the same command is run on the same files only once.
func Build(ctx context.Context, compiler process.Command, source files.Tree) (string, error) {
	cache := cacheDir()
	key := files.Tree{
		"files":   []byte(source.Hash()),
		"command": fmt.Append(nil, compiler.Args, compiler.Sandbox),
	}
	dir := filepath.Join(cache, key.Hash())
	if exists(dir) {
		return dir, nil
	}

	// The work is done in another folder, which is renamed at the end, so that the cache never holds half a build.
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return "", err
	}
	work, err := os.MkdirTemp(cache, "work-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	if err := source.Write(work); err != nil {
		return "", err
	}
	compiler.Dir = work
	compiler.Writes = slices.Concat(compiler.Writes, []string{work})
	if err := process.Run(ctx, compiler, buildTimeout); err != nil {
		if machine.Failed(err) || ctx.Err() != nil {
			return "", err
		}
		return "", fmt.Errorf("%.2000s", err.Error())
	}
	// Another botcade may have built the same files meanwhile.
	if err := os.Rename(work, dir); err != nil && !exists(dir) {
		return "", err
	}
	return dir, nil
}

func cacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		dir = os.TempDir()
	}
	return filepath.Join(dir, "botcade", "builds")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
