package rubric

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/botcade/botcade/careers"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/maps"
	"github.com/botcade/botcade/sprites"
)

const (
	customMapFile   = "maps/custom_map.txt"
	maxMapMegabytes = 1
	// A map is flagged if no more than this percentage of its cells differ from a shipped map's.
	nearCopyPercent = 5
)

func (a *Assets) markMap(folder fs.FS, builtIn files.Tree) {
	maze, err := a.readMap(folder)
	if errors.Is(err, fs.ErrNotExist) {
		a.Map.Reason = customMapFile + " is missing."
		return
	}
	if err != nil {
		a.Map.Reason = fmt.Sprintf("%s cannot be read: %v.", customMapFile, err)
		return
	}
	if original, isShipped := shipped()[wallsDigest(maze)]; isShipped {
		a.Map.Reason = fmt.Sprintf("%s has the same walls as the %s that comes with botcade, so it is not a map "+
			"of your own.", a.MapFile, original)
		return
	}
	if problems := maze.CourseProblems(); len(problems) > 0 {
		a.Map.Reason = fmt.Sprintf("%s: %s.", a.MapFile, strings.Join(problems, "; "))
		return
	}
	height, width := maze.Size()
	a.Map.Marks = a.Map.Max
	a.Map.Reason = fmt.Sprintf("%s meets the course's limits, with %d cells and %d walls.",
		a.MapFile, height*width, maze.Walls())
	a.flagNearCopy(maze, builtIn)
}

// readMap keeps the file for the teacher, even if it is no map.
func (a *Assets) readMap(folder fs.FS) (*pacman.Map, error) {
	name, err := findPath(folder, customMapFile)
	if err != nil {
		return nil, err
	}
	text, err := readLimited(folder, name, maxMapMegabytes)
	if err != nil {
		return nil, err
	}
	a.MapFile = name
	a.Files[name] = text
	return pacman.ParseMap(text)
}

// readBuiltInMaps returns the texts of the maps and of the career's mazes, by their paths in botcade's source.
func readBuiltInMaps() (files.Tree, error) {
	mapFiles, err := files.ReadTree(maps.Files)
	if err != nil {
		return nil, err
	}
	stages, err := files.ReadTree(careers.Files)
	if err != nil {
		return nil, err
	}
	texts := files.Tree{}
	for name, text := range mapFiles {
		texts["maps/"+name] = text
	}
	for name, stage := range stages {
		_, texts["careers/"+name], _ = bytes.Cut(stage, []byte("\nmap:"))
	}
	return texts, nil
}

// flagNearCopy tells the teacher of a built-in map with a few cells changed. The course's limits allow one.
func (a *Assets) flagNearCopy(maze *pacman.Map, builtIn files.Tree) {
	height, width := maze.Size()
	for _, name := range builtIn.Names() {
		original, err := pacman.ParseMap(builtIn[name])
		if err != nil {
			continue // It is another game's.
		}
		differing, sameSize := differingCells(maze, original)
		// A student's own build of botcade carries the student's map, which differs in no cell.
		if sameSize && differing > 0 && 100*differing <= nearCopyPercent*height*width {
			flag := fmt.Sprintf("%s differs from the shipped %s in only %s",
				a.MapFile, name, sprites.Count(differing, "cell"))
			a.Flags = append(a.Flags, flag)
		}
	}
}

func differingCells(a, b *pacman.Map) (cells int, sameSize bool) {
	height, width := a.Size()
	otherHeight, otherWidth := b.Size()
	if height != otherHeight || width != otherWidth {
		return 0, false
	}
	for x := range height {
		for y := range width {
			if a.IsWall(x, y) != b.IsWall(x, y) {
				cells++
			}
		}
	}
	return cells, true
}
