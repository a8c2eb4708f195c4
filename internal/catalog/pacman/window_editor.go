package pacman

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// The brushes' indexes. The five starts follow each other, in the order of editableMaze.starts.
const (
	floorBrush = iota
	wallBrush
	firstStartBrush
)

var brushes = []gamedef.Brush{
	{Name: "floor", Icon: gamedef.SkinIcon("floor")},
	{Name: "wall", Icon: gamedef.SkinIcon("wall")},
	{Name: "start when alone", Icon: drawLoneStart, Unique: true},
	{Name: "start 1 of 4", Icon: gamedef.SkinIcon("pacman1"), Unique: true},
	{Name: "start 2 of 4", Icon: gamedef.SkinIcon("pacman2"), Unique: true},
	{Name: "start 3 of 4", Icon: gamedef.SkinIcon("pacman3"), Unique: true},
	{Name: "start 4 of 4", Icon: gamedef.SkinIcon("pacman4"), Unique: true},
}

func drawLoneStart(p sprites.Painter, box image.Rectangle) {
	p.Frame(box, 2, p.Colors.Good)
	p.Icon("pacman1", box.Inset(box.Dx()/5), sprites.Plain)
}

// editableMaze is a map in the editor. Every start stays on the floor, so it is always a map that can be played.
type editableMaze struct {
	size image.Point
	// walls also keeps the cells that fall outside when the map shrinks, so they are back when it grows again.
	walls map[image.Point]bool
	// starts has the start of a player who is alone, and then those of four players.
	starts []image.Point
	// cached is nil after each change.
	cached *mazeAnalysis
}

// mazeAnalysis is what takes too long to work out in every tick.
type mazeAnalysis struct {
	picture     sprites.Maze
	unreachable []image.Point
}

// cellOf converts a coordinate of the rules, where X is the row, to a cell of the editor, where X is the column.
func cellOf(c rules.Coord) image.Point {
	return image.Pt(c.Y, c.X)
}

func editMaze(text string) (gamedef.EditableMap, error) {
	if text == "" {
		return emptyRoom(), nil
	}
	maze, err := rules.ParseMap([]byte(text))
	if err != nil {
		return nil, err
	}
	rows, columns := maze.Size()
	m := &editableMaze{size: image.Pt(columns, rows), walls: map[image.Point]bool{}}
	for row := range rows {
		for column := range columns {
			m.walls[image.Pt(column, row)] = maze.IsWall(row, column)
		}
	}
	for _, start := range slices.Concat(maze.Starts(alone), maze.Starts(fourPlayers)) {
		m.starts = append(m.starts, cellOf(start))
	}
	return m, nil
}

// emptyRoom has a wall all round, a start in the middle, and one in each corner.
func emptyRoom() *editableMaze {
	const columns, rows = 29, 17
	m := &editableMaze{
		size:  image.Pt(columns, rows),
		walls: map[image.Point]bool{},
		starts: []image.Point{
			image.Pt(columns/2, rows/2),
			image.Pt(1, 1), image.Pt(1, rows-2), image.Pt(columns-2, 1), image.Pt(columns-2, rows-2),
		},
	}
	inside := image.Rect(1, 1, columns-1, rows-1)
	for row := range rows {
		for column := range columns {
			cell := image.Pt(column, row)
			m.walls[cell] = !cell.In(inside)
		}
	}
	return m
}

func (m *editableMaze) File(map[string]string) (string, error) {
	return m.text(), nil
}

// text writes the map's file. The rules can make a Map only from such a text.
func (m *editableMaze) text() string {
	var text strings.Builder
	inside := m.startsInside()
	fmt.Fprintln(&text, m.size.Y, m.size.X)
	for row := range m.size.Y {
		for column := range m.size.X {
			cell := image.Pt(column, row)
			if m.walls[cell] && !slices.Contains(inside, cell) {
				text.WriteByte('#')
			} else {
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	var starts []string
	for _, start := range inside {
		starts = append(starts, fmt.Sprintf("%d %d", start.Y, start.X))
	}
	fmt.Fprintln(&text, starts[0])
	fmt.Fprintln(&text, strings.Join(starts[1:], " "))
	return text.String()
}

func (m *editableMaze) Clone() gamedef.EditableMap {
	return &editableMaze{size: m.size, walls: maps.Clone(m.walls), starts: slices.Clone(m.starts)}
}

func (m *editableMaze) Size() image.Point {
	return m.size
}

func (m *editableMaze) Resize(size image.Point) {
	if size.X < 1 || size.Y < 1 || size.X*size.Y > rules.MaxCells {
		return
	}
	m.size = size
	m.cached = nil
}

// startsInside returns the starts as they count. One that has fallen outside stands at the edge until the map grows.
func (m *editableMaze) startsInside() []image.Point {
	var starts []image.Point
	for _, start := range m.starts {
		starts = append(starts, image.Pt(min(start.X, m.size.X-1), min(start.Y, m.size.Y-1)))
	}
	return starts
}

func (*editableMaze) Brushes() []gamedef.Brush {
	return brushes
}

func (m *editableMaze) Paint(cell image.Point, brush int) {
	m.cached = nil
	switch brush {
	case floorBrush:
		m.walls[cell] = false
	case wallBrush:
		if !slices.Contains(m.startsInside(), cell) {
			m.walls[cell] = true
		}
	default:
		m.starts[brush-firstStartBrush] = cell
		m.walls[cell] = false
	}
}

func (m *editableMaze) analyze() (*mazeAnalysis, error) {
	if m.cached != nil {
		return m.cached, nil
	}
	maze, err := rules.ParseMap([]byte(m.text()))
	if err != nil {
		return nil, err
	}
	m.cached = &mazeAnalysis{picture: sprites.Maze{Map: maze}}
	seen := map[rules.Coord]bool{}
	for _, sealed := range slices.Concat(maze.Sealed(alone), maze.Sealed(fourPlayers)) {
		if !seen[sealed] {
			seen[sealed] = true
			m.cached.unreachable = append(m.cached.unreachable, cellOf(sealed))
		}
	}
	return m.cached, nil
}

func (m *editableMaze) Draw(p sprites.Painter, area image.Rectangle) image.Rectangle {
	analysis, err := m.analyze()
	if err != nil {
		// Status shows the error.
		return area
	}
	cells := ui.Cells{Area: analysis.picture.Draw(p, area), Size: m.size}
	for _, cell := range analysis.unreachable {
		p.Fill(cells.Box(cell), sprites.Fade(p.Colors.Bad, 0.45))
	}
	starts := m.startsInside()
	drawLoneStart(p, cells.Box(starts[0]).Inset(-2))
	for seat, start := range starts[1:] {
		p.Icon(fmt.Sprintf("pacman%d", seat+1), cells.Box(start), sprites.Plain)
	}
	return cells.Area
}

func (m *editableMaze) Status() (string, bool) {
	analysis, err := m.analyze()
	if err != nil {
		return err.Error(), false
	}
	maze := analysis.picture.Map
	counts := fmt.Sprintf("%d cells, %d walls, %d unreachable (in red)",
		m.size.X*m.size.Y, maze.Walls(), len(analysis.unreachable))
	problems := maze.CourseProblems()
	if len(problems) > 0 {
		return counts + ". Playable, but not as homework: " + strings.Join(problems, "; ") + ".", false
	}
	return counts + ". Playable, and right for homework.", true
}
