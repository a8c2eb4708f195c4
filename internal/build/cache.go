package build

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

// spareDisk is the room below which a failed build is put down to the disk.
const spareDisk = 32 << 20

func cacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		dir = os.TempDir()
	}
	return filepath.Join(dir, "botcade", "builds")
}

// cacheOf returns the folder for the builds of programs that are confined in some way.
func cacheOf(confinement process.Confinement) string {
	return cmp.Or(confinement.Builds, cacheDir())
}

func cacheFailure(err error) error {
	return machine.Errorf("the cache %s cannot be used: %w; make room there, or remove that folder", cacheDir(), err)
}

// cached returns the cache's folder for a key. If there is none yet, it writes some files and lets finish work on
// them. That is done in another folder, which is renamed at the end, so that the cache never holds half a build.
func cached(cache, key string, source files.Tree, finish func(work string) error) (string, error) {
	dir := filepath.Join(cache, key)
	_, err := os.ReadDir(dir)
	if err == nil {
		return dir, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return "", cacheFailure(err)
	}
	err = inWorkFolder(cache, source, func(work string) error {
		if err := finish(work); err != nil {
			return err
		}
		// Another botcade may have built the same files meanwhile.
		if err := os.Rename(work, dir); err != nil && !exists(dir) {
			return cacheFailure(err)
		}
		return nil
	})
	return dir, err
}

// inWorkFolder calls a function with a new folder that holds some files, and then removes that folder.
func inWorkFolder(cache string, source files.Tree, use func(work string) error) error {
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return cacheFailure(err)
	}
	work, err := os.MkdirTemp(cache, "work-")
	if err != nil {
		return cacheFailure(err)
	}
	defer os.RemoveAll(work)
	if err := writeFiles(source, work); err != nil {
		if isBadName(err) {
			return fmt.Errorf("one of its files has a name that this system does not allow: %w", err)
		}
		return cacheFailure(err)
	}
	return use(work)
}

// writeFiles knows a program by its first bytes, because a ZIP file from Windows does not say what may be run.
func writeFiles(source files.Tree, dir string) error {
	if err := source.Write(dir); err != nil {
		return err
	}
	for name, data := range source {
		if isEmptyMark(name) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
			continue
		}
		if isScript(data) || isBinary(data) {
			if err := os.Chmod(filepath.Join(dir, name), 0o755); err != nil {
				return err
			}
		}
	}
	return nil
}

func isScript(data []byte) bool {
	return bytes.HasPrefix(data, []byte("#!"))
}

// keepFiles returns a folder in the cache that holds just some files.
func (j *job) keepFiles(source files.Tree) (string, error) {
	dir, err := cached(cacheOf(j.confinement), "files-"+source.Hash(), source, func(string) error { return nil })
	if err != nil {
		return "", err
	}
	// A bot must not be blamed for a file that something has cleaned out of the cache.
	for name := range source {
		if isEmptyMark(name) {
			name = filepath.Dir(name)
		}
		if err := checkCached(filepath.Join(dir, name)); err != nil {
			return "", err
		}
	}
	return dir, nil
}

func checkCached(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return cacheFailure(err)
	}
	return file.Close()
}

// checkCacheCanRun fails if no program in the cache may be run, as on a disk that is mounted with noexec.
func checkCacheCanRun() error {
	name := programName("trial")
	return inWorkFolder(cacheDir(), files.Tree{name: []byte("#!/bin/sh\n")}, func(work string) error {
		if IsExecutable(filepath.Join(work, name)) {
			return nil
		}
		return machine.Errorf("programs cannot be run from the cache %s; "+
			"if its disk is mounted with noexec, set XDG_CACHE_HOME to a folder on another", cacheDir())
	})
}

// checkCanRun fails if it is the cache's fault that a program cannot be run.
func checkCanRun(program string) error {
	if !strings.HasPrefix(program, cacheDir()) || IsExecutable(program) {
		return nil
	}
	return checkCacheCanRun()
}

// checkRoom fails unless each of some folders can take a large file. It really writes one, since a quota does not
// show in the free space, and writes random bytes, since a disk may compress.
func checkRoom(dirs []string) error {
	for _, dir := range dirs {
		file, err := os.CreateTemp(dir, "botcade-room-")
		if err == nil {
			_, err = io.CopyN(file, rand.Reader, spareDisk)
			err = errors.Join(err, file.Close(), os.Remove(file.Name()))
		}
		if err != nil {
			return machine.Errorf("a build has failed, and %s is full or cannot be written to: %w", dir, err)
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
