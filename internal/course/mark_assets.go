package course

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/sprites"
)

const customMapFile = "maps/custom_map.txt"

// skinFolders are the two spellings that the course has used. The one that students are asked for comes first,
// because a hand-in may still hold the other folder, untouched.
var skinFolders = []string{"custom_imgs", "imgs_custom"}

// markAssets marks all that is not code. An error is always the machine's, and then the marks must not be used.
func markAssets(folder fs.FS, defaultSkin *sprites.Skin, sheet *Sheet) error {
	watched := &watchedFolder{folder: folder}
	if _, err := fs.Stat(watched, "report.pdf"); err != nil {
		sheet.Parts[partScreenshot].Reason += " There is no report.pdf."
	}
	markMap(watched, sheet)
	markSkin(watched, defaultSkin, sheet)
	return watched.failure
}

func markMap(folder fs.FS, sheet *Sheet) {
	part := &sheet.Parts[partMap]
	maze, err := readCustomMap(folder)
	if err != nil {
		part.Reason = err.Error()
		return
	}
	part.Marks = part.Max
	part.Reason = "It meets the limits."
	// String gives the map's standard form, so a change of spacing does not hide a copy.
	if original, copied := shipped[digest([]byte(maze.String()))]; copied {
		sheet.Flags = append(sheet.Flags, customMapFile+" is the shipped "+original)
	}
}

// readCustomMap fails unless the student's map is within the course's limits.
func readCustomMap(folder fs.FS) (*pacman.Map, error) {
	text, err := readSmallFile(folder, customMapFile)
	if err != nil {
		return nil, err
	}
	maze, err := pacman.ParseMap(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", customMapFile, err)
	}
	if problems := maze.CourseProblems(); len(problems) > 0 {
		return nil, errors.New(customMapFile + ": " + strings.Join(problems, "; "))
	}
	return maze, nil
}

func markSkin(folder fs.FS, defaultSkin *sprites.Skin, sheet *Sheet) {
	part := &sheet.Parts[partSkin]
	reasons := []string{
		"Neither imgs_custom/ nor custom_imgs/ has a PNG file that the game uses and that differs from the default's.",
	}
	for _, name := range skinFolders {
		changed, problems := inspectSkin(folder, name, defaultSkin)
		if changed == 0 {
			reasons = append(reasons, problems...)
			continue
		}
		part.Marks = part.Max
		part.Reason = fmt.Sprintf("%s/ has %s unlike the default's.", name, sprites.Count(changed, "image"))
		if original, copied := findShippedWall(folder, name); copied {
			sheet.Flags = append(sheet.Flags, name+"/ has the shipped "+original)
		}
		return
	}
	part.Reason = strings.Join(reasons, " ")
}

// inspectSkin counts the images that differ from the default's. A folder that is missing or unreadable has none.
func inspectSkin(folder fs.FS, name string, defaultSkin *sprites.Skin) (changed int, problems []string) {
	skinFolder, err := fs.Sub(folder, name)
	if err != nil {
		return 0, nil
	}
	_, found, err := sprites.LoadSkin(skinFolder, defaultSkin)
	if err != nil {
		return 0, found.Problems
	}
	return len(found.Changed), found.Problems
}

// findShippedWall recognises a copy of botcade's own custom skin by one of its images.
func findShippedWall(folder fs.FS, skinFolder string) (original string, copied bool) {
	wall, err := readSmallFile(folder, skinFolder+"/wall.png")
	if err != nil {
		return "", false
	}
	original, copied = shipped[digest(wall)]
	return original, copied
}
