package handin

import (
	"cmp"
	"path"
	"regexp"
	"slices"
)

const (
	goFolder      = "controllers"
	cppFolder     = "src/controllers"
	customMapFile = "maps/custom_map.txt"
)

var (
	goAIFile  = regexp.MustCompile(`^pacman_ai[12]_[12]\.go$`)
	cppAIFile = regexp.MustCompile(`(?i)^ai_controller_[12]_[12]\.(cpp|cc|cxx|hpp|h|hh)$`)
)

// workFolders are the folders of a game folder that hold a student's own work.
var workFolders = []string{goFolder, cppFolder, "imgs_custom", "custom_imgs"}

// folderForAI returns where a file belongs in a game folder, or "" if it is not one of the AIs.
func folderForAI(fileName string) string {
	switch {
	case goAIFile.MatchString(fileName):
		return goFolder
	case cppAIFile.MatchString(fileName):
		return cppFolder
	default:
		return ""
	}
}

// isAIFile reports whether a path ends like that of an AI's file in a game folder. A student who packs only src/
// has the C++ files in controllers/, and that will do.
func isAIFile(name string) bool {
	folder := folderForAI(path.Base(name))
	return folder != "" && path.Base(path.Dir(name)) == path.Base(folder)
}

// inspector tells what kind of folder something is.
type inspector struct {
	// failure is the machine's first failure to list a folder. After it, no answer can be trusted.
	failure error
}

// hasGameSigns reports whether the contents of a folder are those of a game folder, even of one that lacks its AIs.
func (in *inspector) hasGameSigns(contents []item) bool {
	for _, it := range contents {
		if !it.isDir {
			continue
		}
		switch it.name {
		case "controllers", "imgs_custom", "custom_imgs":
			// An empty folder is a stray one, which must not hide work that lies deeper.
			if len(in.peek(it)) > 0 {
				return true
			}
		case "src":
			if hasItem(in.peek(it), path.Base(cppFolder)) {
				return true
			}
		case "maps":
			if hasItem(in.peek(it), path.Base(customMapFile)) {
				return true
			}
		}
	}
	return false
}

// isMarksFolder recognises what `grade` writes. That holds copies of the work, which must not be marked again.
func (in *inspector) isMarksFolder(it item) bool {
	if !it.isDir {
		return false
	}
	contents := in.peek(it)
	return hasItem(contents, "grades.csv") && hasItem(contents, "students") && !in.hasGameSigns(contents)
}

// mayHoldGame reports whether a container in a ZIP file may be a hand-in. It opens no archive to find out.
func (in *inspector) mayHoldGame(it item) bool {
	if it.isArchive() {
		return true
	}
	if !it.isDir || in.isMarksFolder(it) {
		return false
	}
	contents := in.peek(it)
	return in.hasGameSigns(contents) || slices.ContainsFunc(contents, in.mayHoldGame)
}

// peek lists a folder, to see what kind it is. One that is missing or forbidden looks empty; searching it gives the
// cause.
func (in *inspector) peek(folder item) []item {
	var contents []item
	var err error
	if folder.diskPath != "" {
		contents, err = listDisk(folder.diskPath)
	} else {
		contents, err = listInside(folder.parent, folder.path)
	}
	in.failure = cmp.Or(in.failure, onlyMachines(err))
	return contents
}

// aiFilesIn returns the paths of the AIs' files in a game folder.
func (in *inspector) aiFilesIn(gameFolder place) []string {
	var names []string
	for _, folder := range []string{goFolder, cppFolder} {
		for _, file := range in.peek(gameFolder.below(folder)) {
			if isAIFile(folder + "/" + file.name) {
				names = append(names, folder+"/"+file.name)
			}
		}
	}
	return names
}

func hasItem(items []item, name string) bool {
	return slices.ContainsFunc(items, func(it item) bool { return it.name == name })
}
