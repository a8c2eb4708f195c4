package build

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// Limits on one entry. The files that are left out do not count.
const (
	maxEntryFiles = 5000
	maxEntryBytes = 256 << 20
)

var (
	errTooManyFiles = fmt.Errorf("it has more than %d files; leave out what it does not need", maxEntryFiles)
	errTooLarge     = fmt.Errorf("it has more than %d MB; leave out what it does not need", maxEntryBytes>>20)
)

// document matches the files that are written for people.
var document = regexp.MustCompile(`(?i)(^|/)(readme|licen[cs]e)(\.txt)?$|\.(md|pdf|docx?|odt|pptx?|rtf)$|(^|/)\.git`)

// IsDocument reports whether a file is meant to be read. On some disks, every file has the permission to run.
func IsDocument(file string) bool {
	if !document.MatchString(filepath.Base(file)) && extensionOf(file) != ".txt" {
		return false
	}
	start, err := readStart(file)
	return err == nil && !isScript(start) && !isBinary(start)
}

// fromFolder builds a folder or a ZIP file.
func (j *job) fromFolder(ctx context.Context, dir string) (process.Command, error) {
	source, err := readFolder(dir, j.confinement.Hidden)
	if err != nil {
		return process.Command{}, fmt.Errorf("%s: %w", j.name, err)
	}
	j.hash = source.Hash()
	if name, found := findManifest(source); found {
		return j.fromManifest(ctx, subtree(source, path.Dir(name)), path.Base(name))
	}

	source = withLowerExtensions(source)
	start, err := j.findStart(source)
	if err != nil {
		return process.Command{}, fmt.Errorf("%s: %w", j.name, err)
	}
	build, isSource := builders[extensionOf(start)]
	if path.Base(start) == cargoFile {
		build = buildCargo
	} else if !isSource {
		build = buildExecutable
	}
	command, err := build(ctx, j, project{files: source, start: start, script: asArgument(start)})
	if err != nil {
		return process.Command{}, err
	}
	command.Files, err = j.keepFiles(source)
	return command, err
}

// readFolder reads an entry's files, without the wrapping and the litter around them. hidden may name folders inside
// it that are no part of it, such as a contest's results.
func readFolder(dir string, hidden []string) (files.Tree, error) {
	fsys, closer, err := archive.Open(dir)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	source, err := readFiles(fsys, foldersInside(dir, hidden))
	for nesting := 1; err == nil; nesting++ {
		source = withoutTopFolders(source)
		inner := innerArchives(source)
		switch {
		case len(inner) == 0:
			return source, nil
		case len(inner) > 1:
			return nil, fmt.Errorf("it holds the archives %s; leave only one", listNames(inner, "and"))
		case nesting == archive.MaxNesting:
			return nil, fmt.Errorf("it has more than %d archives one inside the other", archive.MaxNesting)
		}
		if fsys, err = archive.Read(source[inner[0]]); err != nil {
			return nil, fmt.Errorf("%s: %w", inner[0], err)
		}
		source, err = readFiles(fsys, nil)
	}
	return nil, err
}

// foldersInside returns those of some paths that lie inside dir, by their names from there. They need not exist.
func foldersInside(dir string, paths []string) []string {
	var inside []string
	for _, other := range paths {
		other, err := filepath.Abs(other)
		if err == nil {
			other, err = filepath.Rel(dir, other)
		}
		if err != nil || other == "." || !filepath.IsLocal(other) {
			continue
		}
		inside = append(inside, filepath.ToSlash(other))
	}
	return inside
}

func checkLimits(count int, size int64) error {
	switch {
	case count > maxEntryFiles:
		return errTooManyFiles
	case size > maxEntryBytes:
		return errTooLarge
	default:
		return nil
	}
}

func isLitterFile(name string) bool {
	litter := []string{".DS_Store", "Thumbs.db", "desktop.ini", ".git", "pyvenv.cfg"}
	return strings.HasPrefix(name, "._") || slices.Contains(litter, name)
}

// isLitterFolder knows the folders that tools make, and can make again.
func isLitterFolder(fsys fs.FS, name string) bool {
	has := func(relative string) bool {
		_, err := fs.Stat(fsys, path.Join(name, relative))
		return err == nil
	}
	switch path.Base(name) {
	case ".cargo":
		return false // It says where the vendored crates are.
	case "site-packages", "CMakeFiles":
		return true
	case "target":
		return has("../"+cargoFile) || has("../pom.xml") || has("CACHEDIR.TAG")
	case "bin", "Scripts", "share":
		// A venv is left out piece by piece, because it may have been made in the entry's own folder.
		return has("../pyvenv.cfg")
	default:
		return archive.IsJunk(name) || has("conda-meta")
	}
}

// withoutTopFolders opens each folder that has nothing but documents beside it.
func withoutTopFolders(source files.Tree) files.Tree {
	for {
		top := ""
		for name := range source {
			if document.MatchString(name) || isEmptyMark(name) {
				continue
			}
			folder, _, isInside := strings.Cut(name, "/")
			if !isInside || (top != "" && folder != top) {
				return source
			}
			top = folder
		}
		if top == "" || isPythonPackage(source, top) {
			return source
		}
		source = subtree(source, top)
	}
}

func subtree(source files.Tree, folder string) files.Tree {
	if folder == "." {
		return source
	}
	inside := files.Tree{}
	for name, data := range source {
		if rest, isInside := strings.CutPrefix(name, folder+"/"); isInside {
			inside[rest] = data
		}
	}
	return inside
}

// innerArchives returns nothing if there is any code, since then an archive is only its data.
func innerArchives(source files.Tree) []string {
	var archives []string
	for _, name := range source.Names() {
		if IsSource(name) || isManifest(name) || isScript(source[name]) || isBinary(source[name]) {
			return nil
		}
		if archive.IsArchive(name) {
			archives = append(archives, name)
		}
	}
	return archives
}

// withLowerExtensions renames HELPER.PY to HELPER.py, as Python, Go and Rust would not find it otherwise.
func withLowerExtensions(source files.Tree) files.Tree {
	renamed := files.Tree{}
	for name, data := range source {
		lower := strings.TrimSuffix(name, path.Ext(name)) + extensionOf(name)
		_, taken := source[lower]
		if !taken && slices.Contains([]string{".py", ".go", ".rs"}, extensionOf(name)) {
			name = lower
		}
		renamed[name] = data
	}
	return renamed
}

// isBadName reports whether a file could not be written because of what it is called.
func isBadName(err error) bool {
	const windowsInvalidName = syscall.Errno(123)
	isWindows := filepath.Separator == '\\'
	causes := []error{syscall.ENAMETOOLONG, syscall.EINVAL, syscall.EILSEQ, syscall.EISDIR, syscall.ENOTDIR}
	if isWindows {
		causes = append(causes, windowsInvalidName)
	}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}
