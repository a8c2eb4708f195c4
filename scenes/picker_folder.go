package scenes

import (
	"os"
	"path/filepath"
	"strings"
)

const separator = string(filepath.Separator)

// listFolder returns a row for each folder in a folder, and then one for each file. Hidden ones are left out.
func listFolder(dir string) ([]pickerRow, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var folders, files []pickerRow
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		// Stat follows a link, and fails for one that leads nowhere.
		info, err := os.Stat(path)
		if err != nil || strings.HasPrefix(name, ".") {
			continue
		}
		if info.IsDir() {
			folders = append(folders, pickerRow{label: name + separator, detail: "folder", value: path, isFolder: true})
		} else {
			files = append(files, pickerRow{label: name, detail: "file", value: shortPath(path)})
		}
	}
	return append(folders, files...), nil
}

// shortPath shortens a path that is inside the working folder. It starts with "./", so that a file is never taken
// for the compiled-in bot of the same name.
func shortPath(path string) string {
	here, err := os.Getwd()
	if err != nil {
		return path
	}
	short, err := filepath.Rel(here, path)
	if err != nil || !filepath.IsLocal(short) {
		return path
	}
	return "." + separator + short
}
