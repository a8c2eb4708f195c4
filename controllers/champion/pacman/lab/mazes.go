package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

const (
	folderMode = 0o755
	fileMode   = 0o644
)

// families has a function for each kind of maze. It draws one of about the given size.
var families = map[string]func(rng *rand.Rand, height, width int) *sketch{
	"corridors": drawCorridors,
	"field":     drawField,
	"rooms":     drawRooms,
}

func writeMazes(flags *flag.FlagSet, args []string) error {
	count := flags.Int64("count", 10, "how many mazes of each family to write")
	firstSeed := flags.Int64("seed", 1, "the seed of the first maze; each further one has the next seed")
	folder := flags.String("out", "", "the folder for the files, which are called FAMILY-SEED.txt")
	if err := lab.ParseFlags(flags, args); err != nil {
		return err
	}
	if *folder == "" || *count < 1 {
		return errors.New("usage: lab mazes [-count N] [-seed N] -out FOLDER, with a count of 1 or more")
	}
	if err := os.MkdirAll(*folder, folderMode); err != nil {
		return err
	}
	for family := range families {
		for i := range *count {
			seed := *firstSeed + i
			maze, err := newMaze(family, seed)
			if err != nil {
				return err
			}
			file := filepath.Join(*folder, fmt.Sprintf("%s-%d.txt", family, seed))
			if err := os.WriteFile(file, []byte(maze.String()), fileMode); err != nil {
				return err
			}
		}
	}
	return nil
}

// newMaze draws mazes until one keeps to the course's limits and has no sealed floor.
func newMaze(family string, seed int64) (*pacman.Map, error) {
	const (
		minHeight, maxHeight = 14, 32
		minWidth, maxWidth   = 20, 50
	)
	rng := game.NewRand(seed)
	for {
		height := between(rng, minHeight, maxHeight)
		width := between(rng, minWidth, maxWidth)
		maze, err := families[family](rng, height, width).withStarts(rng)
		if err != nil {
			return nil, err
		}
		if len(maze.CourseProblems()) == 0 && len(maze.Sealed(1)) == 0 {
			return maze, nil
		}
	}
}

func between(rng *rand.Rand, low, high int) int {
	return low + rng.IntN(high-low+1)
}

// drawCorridors draws a maze of one-cell corridors with a few loops.
func drawCorridors(rng *rand.Rand, height, width int) *sketch {
	const loopChance = 0.03
	return drawLattice(rng, height, width, 1, loopChance)
}

// drawRooms draws square rooms with doors of one cell.
func drawRooms(rng *rand.Rand, height, width int) *sketch {
	const (
		minRoom, maxRoom = 3, 6
		loopChance       = 0.2
	)
	return drawLattice(rng, height, width, between(rng, minRoom, maxRoom), loopChance)
}

// drawField draws open ground with short walls on a little over a quarter of it, the least that the course allows.
func drawField(rng *rand.Rand, height, width int) *sketch {
	const maxWallLength = 4

	s := newSketch(height, width, floor)
	for s.count(wall) <= height*width/4 {
		corner := pacman.Coord{X: rng.IntN(height), Y: rng.IntN(width)}
		length := between(rng, 1, maxWallLength)
		if rng.IntN(2) == 0 {
			s.fill(corner, 1, length, wall)
		} else {
			s.fill(corner, length, 1, wall)
		}
	}
	return s
}

// drawLattice joins square rooms by a depth-first walk, which crosses the borders too.
// Where the walk meets a room that it has seen, it opens a door with loopChance.
func drawLattice(rng *rand.Rand, height, width, roomSize int, loopChance float64) *sketch {
	pitch := roomSize + 1
	s := newSketch(height-height%pitch, width-width%pitch, wall)

	var visit func(corner pacman.Coord)
	visit = func(corner pacman.Coord) {
		s.fill(corner, roomSize, roomSize, floor)
		for _, i := range rng.Perm(len(pacman.Directions())) {
			offset := pacman.Directions()[i].Offset()
			next := pacman.Coord{X: corner.X + pitch*offset.X, Y: corner.Y + pitch*offset.Y}
			isNew := *s.at(next) == wall
			if isNew || rng.Float64() < loopChance {
				*s.at(doorBetween(corner, next, roomSize, rng.IntN(roomSize))) = floor
			}
			if isNew {
				visit(next)
			}
		}
	}
	visit(pacman.Coord{X: 1, Y: 1})
	return s
}

// doorBetween returns a cell of the wall between two rooms, given their top left corners.
func doorBetween(a, b pacman.Coord, roomSize, along int) pacman.Coord {
	if a.X == b.X {
		return pacman.Coord{X: a.X + along, Y: min(a.Y, b.Y) + roomSize}
	}
	return pacman.Coord{X: min(a.X, b.X) + roomSize, Y: a.Y + along}
}

const (
	floor = '.'
	wall  = '#'
)

// sketch is a maze that is being drawn.
type sketch struct {
	height, width int
	cells         []byte
}

func newSketch(height, width int, ground byte) *sketch {
	return &sketch{height: height, width: width, cells: slices.Repeat([]byte{ground}, height*width)}
}

// at wraps any coordinate onto the sketch.
func (s *sketch) at(c pacman.Coord) *byte {
	x := (c.X%s.height + s.height) % s.height
	y := (c.Y%s.width + s.width) % s.width
	return &s.cells[x*s.width+y]
}

func (s *sketch) fill(corner pacman.Coord, height, width int, ground byte) {
	for x := range height {
		for y := range width {
			*s.at(pacman.Coord{X: corner.X + x, Y: corner.Y + y}) = ground
		}
	}
}

func (s *sketch) count(ground byte) int {
	return bytes.Count(s.cells, []byte{ground})
}

// withStarts makes a map of the sketch, with its starts on floor cells that are drawn at random.
func (s *sketch) withStarts(rng *rand.Rand) (*pacman.Map, error) {
	var starts []string
	for _, cell := range rng.Perm(len(s.cells)) {
		if s.cells[cell] == floor {
			starts = append(starts, fmt.Sprintf("%d %d", cell/s.width, cell%s.width))
		}
	}
	lines := []string{fmt.Sprintf("%d %d", s.height, s.width)}
	for row := range slices.Chunk(s.cells, s.width) {
		lines = append(lines, string(row))
	}
	lines = append(lines, starts[0], strings.Join(starts[:4], " "))
	return pacman.ParseMap([]byte(strings.Join(lines, "\n")))
}
