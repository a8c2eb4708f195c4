package scenes

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// mazeDraft holds 1 for a wall.
type mazeDraft struct {
	grid
	// starts are the one-player start, and then the four.
	starts []image.Point
	maze   sprites.Maze
	sealed []pacman.Coord
}

func newMazeDraft(text string) draft {
	d := &mazeDraft{grid: grid{map[image.Point]int{}, image.Pt(29, 17)}, starts: []image.Point{{14, 8}, {1, 1}, {1, 15}, {27, 1}, {27, 15}}}
	m, err := pacman.ParseMap([]byte(text))
	if err == nil {
		d.extent.Y, d.extent.X = m.Size()
		for i, c := range append(m.Starts(1), m.Starts(4)...) {
			d.starts[i] = image.Pt(c.Y, c.X)
		}
	}
	for i := range d.extent.X * d.extent.Y {
		at := image.Pt(i%d.extent.X, i/d.extent.X)
		if err == nil && m.IsWall(at.Y, at.X) || err != nil && !at.In(image.Rectangle{Max: d.extent}.Inset(1)) {
			d.cells[at] = 1
		}
	}
	return d
}

func (d *mazeDraft) text() string {
	text := fmt.Appendf(nil, "%d %d\n", d.extent.Y, d.extent.X)
	for y := range d.extent.Y {
		for x := range d.extent.X {
			text = append(text, ".#"[d.cells[image.Pt(x, y)]])
		}
		text = append(text, '\n')
	}
	for i, start := range d.starts {
		text = fmt.Appendf(text, "%d %d%c", start.Y, start.X, "\n   \n"[i])
	}
	return string(text)
}

func (d *mazeDraft) clone() draft {
	return &mazeDraft{grid: d.copied(), starts: slices.Clone(d.starts)}
}

func (d *mazeDraft) resize(size image.Point) {
	if min(size.X, size.Y) < 1 || size.X*size.Y > pacman.MaxCells {
		return
	}
	d.extent = size
	for i, start := range d.starts {
		d.paint(image.Pt(min(start.X, size.X-1), min(start.Y, size.Y-1)), 2+i)
	}
}

func (*mazeDraft) brushes() []string {
	return []string{"floor", "wall", "start, alone", "start 1 of 4", "start 2 of 4", "start 3 of 4", "start 4 of 4"}
}

// paint keeps every start on the floor, so the draft is always a map.
func (d *mazeDraft) paint(cell image.Point, brush int) bool {
	d.maze = sprites.Maze{}
	if brush >= 2 {
		d.starts[brush-2], d.cells[cell] = cell, 0
	} else if !slices.Contains(d.starts, cell) {
		d.cells[cell] = brush
	}
	return brush < 2
}

func (d *mazeDraft) parsed() *pacman.Map {
	if d.maze.Map == nil {
		d.maze.Map, _ = pacman.ParseMap([]byte(d.text()))
		d.sealed = slices.Concat(d.maze.Map.Sealed(1), d.maze.Map.Sealed(4))
		slices.SortFunc(d.sealed, func(a, b pacman.Coord) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
		d.sealed = slices.Compact(d.sealed)
	}
	return d.maze.Map
}

func (d *mazeDraft) draw(f *ui.Frame, area image.Rectangle) image.Rectangle {
	d.parsed()
	area = d.maze.Draw(f.Painter, area)
	for _, c := range d.sealed {
		f.Fill(cellBox(area, d.extent, image.Pt(c.Y, c.X)), sprites.Fade(f.Colors.Bad, 0.45))
	}
	f.Frame(cellBox(area, d.extent, d.starts[0]).Inset(-2), 2, f.Colors.Good)
	for i, start := range d.starts[1:] {
		f.Icon(fmt.Sprint("pacman", i+1), cellBox(area, d.extent, start), sprites.Plain)
	}
	return area
}

func (d *mazeDraft) status() (string, bool) {
	m := d.parsed()
	problems := m.CourseProblems()
	verdict := cmp.Or(strings.Join(problems, "; "), "it meets the course's limits")
	return fmt.Sprintf("%d cells, %d walls, %d unreachable (in red): %s.", d.extent.X*d.extent.Y, m.Walls(), len(d.sealed), verdict), len(problems) == 0
}
