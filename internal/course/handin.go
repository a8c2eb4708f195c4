package course

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Limits of a hand-in.
const (
	maxUnpacked = 512 << 20
	maxFiles    = 20_000
	maxTextFile = 1 << 20
)

// handIn is one student's ZIP file or folder.
type handIn struct{ name, path string }

// findHandIns lists a class's folder. A folder that is itself a hand-in is a class of one.
func findHandIns(folder, out string, log io.Writer) ([]handIn, error) {
	folder, _ = filepath.Abs(folder)
	if isZip(folder) || isGameFolder(os.DirFS(folder), ".") {
		return []handIn{named(folder)}, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	out, _ = filepath.Abs(out)
	var found []handIn
	for _, entry := range entries {
		switch file := filepath.Join(folder, entry.Name()); {
		case isJunk(entry.Name()) || file == out:
		case entry.IsDir() || isZip(file):
			found = append(found, named(file))
		default:
			fmt.Fprintf(log, "note: skipped %q, which is neither a ZIP file nor a folder\n", entry.Name())
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s holds no ZIP file and no folder", folder)
	}
	return found, nil
}

func named(file string) handIn {
	name := filepath.Base(file)
	if isZip(name) {
		name = name[:len(name)-len(".zip")]
	}
	return handIn{name, file}
}

func isZip(name string) bool  { return strings.EqualFold(filepath.Ext(name), ".zip") }
func isJunk(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isGameFolder(fsys fs.FS, dir string) bool {
	return slices.ContainsFunc([]string{"controllers", "maps/custom_map.txt", "imgs_custom", "custom_imgs"}, func(name string) bool {
		_, err := fs.Stat(fsys, path.Join(dir, name))
		return err == nil
	})
}

// open returns the game's folder inside a hand-in. Nothing is unpacked to the disk, and no link leads out of it.
func (h handIn) open() (fs.FS, io.Closer, error) {
	fsys, closer, err := h.openWhole()
	if err != nil {
		return nil, nil, err
	}
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		if isGameFolder(fsys, queue[0]) {
			inner, err := fs.Sub(fsys, queue[0])
			return inner, closer, err
		}
		entries, _ := fs.ReadDir(fsys, queue[0])
		for _, entry := range entries {
			if entry.IsDir() && !isJunk(entry.Name()) && strings.Count(queue[0], "/") < 4 {
				queue = append(queue, path.Join(queue[0], entry.Name()))
			}
		}
	}
	_ = closer.Close()
	return nil, nil, errors.New("it has no controllers/ folder; hand in the whole game folder")
}

func (h handIn) openWhole() (fs.FS, io.Closer, error) {
	if info, err := os.Stat(h.path); err == nil && info.IsDir() {
		root, err := os.OpenRoot(h.path)
		if err != nil {
			return nil, nil, err
		}
		return root.FS(), root, nil
	}
	archive, err := zip.OpenReader(h.path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, nil, fmt.Errorf("it cannot be opened as a ZIP file: %w", err)
	}
	if err := checkArchive(&archive.Reader); err != nil {
		_ = archive.Close()
		return nil, nil, err
	}
	return archive, archive, nil
}

// checkArchive can trust the stated sizes, because reading past them fails.
func checkArchive(archive *zip.Reader) error {
	if len(archive.File) > maxFiles {
		return fmt.Errorf("the ZIP holds more than %d files", maxFiles)
	}
	var total uint64
	for _, file := range archive.File {
		// With its slash, a folder that was packed on Windows is known for one.
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		if !filepath.IsLocal(file.Name) || strings.Contains(file.Name, ":/") {
			return fmt.Errorf("the ZIP is refused: %.80q would escape its folder", file.Name)
		}
		if total += min(file.UncompressedSize64, maxUnpacked+1); total > maxUnpacked {
			return fmt.Errorf("the ZIP is refused: it unpacks to more than %d MB", maxUnpacked>>20)
		}
	}
	return nil
}

func readText(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s is missing", name)
	}
	if info.Size() > maxTextFile || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", name, maxTextFile>>20)
	}
	return fs.ReadFile(fsys, name)
}
