package program

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed course
var course embed.FS

// CourseHeaders returns the C++ headers that offer the Pacman course's names.
func CourseHeaders() Files {
	headers := Files{}
	for _, name := range []string{"game_utils.hpp", "controllers/base.hpp"} {
		headers[name], _ = course.ReadFile("course/" + name)
	}
	return headers
}

// Files holds files' contents by their slashed paths.
type Files map[string][]byte

// Hash identifies the files' names and contents.
func (f Files) Hash() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(sum, "%q %d\n", name, len(f[name]))
		sum.Write(f[name])
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// WriteTo writes the files under a folder.
func (f Files) WriteTo(dir string) error {
	for name, data := range f {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

const maxSource = 16 << 20

var (
	localInclude    = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([^">]+)[">]`)
	controllerClass = regexp.MustCompile(`(?:class|struct)\s+(\w+)(?:\s+final)?\s*:\s*(?:public\s+)?Controller\b`)
	mainFunction    = regexp.MustCompile(`(?m)^\s*(?:int|auto|signed)\s+main\s*\(`)
	comments        = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
)

// stage gathers what a build may see: the source, named entry, and the headers
// beside it that it includes. With ownOnly, those must share its name, so that an
// entry cannot include its neighbour.
func stage(source string, ownOnly bool) (files Files, entry string, err error) {
	dir, base := filepath.Split(source)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	// Some tools trip over a name with spaces or a leading underscore; Java needs the real one.
	if entry = "main" + strings.ToLower(filepath.Ext(base)); entry == "main.java" {
		entry = base
	}
	files = Files{}
	if files[entry], err = readSource(source); err != nil {
		return nil, "", err
	}
	for queue := []string{entry}; len(queue) > 0; queue = queue[1:] {
		for _, match := range localInclude.FindAllSubmatch(files[queue[0]], -1) {
			name := path.Clean(string(match[1]))
			if own := strings.TrimSuffix(path.Base(name), path.Ext(name)) == stem && strings.HasPrefix(path.Ext(name), ".h"); !fs.ValidPath(name) || files[name] != nil || ownOnly && !own {
				continue
			}
			for _, candidate := range []string{name, path.Base(name)} {
				if text, err := readSource(filepath.Join(dir, candidate)); err == nil && files[name] == nil {
					files[name], queue = append([]byte{}, text...), append(queue, name)
				}
			}
		}
	}
	addCourseMain(files, entry)
	return files, entry, nil
}

func readSource(file string) ([]byte, error) {
	if info, err := os.Stat(file); err == nil && (info.Size() > maxSource || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", file, maxSource>>20)
	}
	return os.ReadFile(file)
}

// addCourseMain makes a program of a controller that was written for the Pacman course.
func addCourseMain(files Files, entry string) {
	headers := CourseHeaders()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		class := controllerClass.FindSubmatch(comments.ReplaceAll(files[name], nil))
		if class == nil {
			continue
		}
		maps.Copy(files, headers)
		for header := range headers {
			for _, alias := range []string{path.Base(header), "controllers/" + path.Base(header)} {
				if alias != header {
					files[alias] = fmt.Appendf(nil, "#include <%s>\n", header)
				}
			}
		}
		if !mainFunction.Match(comments.ReplaceAll(files[entry], nil)) {
			files[entry] = fmt.Appendf(files[entry], "\nint main() { return botcade_play<%s>(); }\n", class[1])
		}
		return
	}
}
