package pacman

import (
	"fmt"
	"strings"

	"github.com/botcade/botcade/game/internal/lines"
)

// ParseMap reads a map file. An error names the line.
func ParseMap(data []byte) (*Map, error) {
	r, err := lines.New(data)
	if err != nil {
		return nil, err
	}
	size, err := r.Ints(2, "the height and width")
	if err != nil {
		return nil, err
	}
	m, err := readMaze(r, size[0], size[1])
	if err != nil {
		return nil, err
	}
	solo, err := m.readStarts(r, 1, "the one-player start, x y")
	if err != nil {
		return nil, err
	}
	four, err := m.readStarts(r, maxSeats, "the four-player starts, four x y pairs")
	if err != nil {
		return nil, err
	}
	m.solo, m.four = solo[0], [maxSeats]Coord(four)
	if err := r.End(); err != nil {
		return nil, err
	}
	return m, nil
}

func checkSize(height, width int) error {
	if height < 1 || width < 1 {
		return fmt.Errorf("the size is %d×%d; both numbers must be at least 1", height, width)
	}
	if height > MaxCells/width {
		return fmt.Errorf("a %d×%d map is too large; the limit is %d cells", height, width, MaxCells)
	}
	return nil
}

func readMaze(r *lines.Reader, height, width int) (*Map, error) {
	if err := checkSize(height, width); err != nil {
		return nil, r.Errorf("%w", err)
	}
	wall := make([]bool, 0, height*width)
	for x := range height {
		row, err := r.Need(fmt.Sprintf("row %d of %d", x+1, height))
		if err != nil {
			return nil, err
		}
		if row[0] >= '0' && row[0] <= '9' && strings.ContainsAny(row, " \t") {
			return nil, r.Errorf("found numbers where row %d of %d should be; add the missing rows, or correct the height", x+1, height)
		}
		for y, char := range []rune(row) {
			if char != '.' && char != '#' {
				return nil, r.Errorf("character %d is %q; use . for floor and # for wall", y+1, char)
			}
			wall = append(wall, char == '#')
		}
		if len(row) != width {
			return nil, r.Errorf("the row has %d cells, but the width is %d; make them equal", len(row), width)
		}
	}
	return newMap(height, width, wall), nil
}

func (m *Map) readStarts(r *lines.Reader, count int, what string) ([]Coord, error) {
	values, err := r.Ints(2*count, what)
	if err != nil {
		return nil, err
	}
	starts := make([]Coord, count)
	for i := range starts {
		x, y := values[2*i], values[2*i+1]
		if x < 0 || x >= m.height || y < 0 || y >= m.width {
			return nil, r.Errorf("the start %d %d is off the map; x is the row (0 to %d) and y the column (0 to %d)", x, y, m.height-1, m.width-1)
		}
		if m.IsWall(x, y) {
			return nil, r.Errorf("the start %d %d is on a wall; move it to a floor cell (x is the row and y the column, from 0)", x, y)
		}
		starts[i] = Coord{x, y}
	}
	return starts, nil
}

// String returns the map's file.
func (m *Map) String() string {
	var four []string
	for _, c := range m.four {
		four = append(four, fmt.Sprint(c.X, c.Y))
	}
	return fmt.Sprintf("%d %d\n%s%d %d\n%s\n", m.height, m.width, m.rows(), m.solo.X, m.solo.Y, strings.Join(four, " "))
}

func (m *Map) rows() string {
	var b strings.Builder
	for cell, wall := range m.wall {
		if wall {
			b.WriteByte('#')
		} else {
			b.WriteByte('.')
		}
		if (cell+1)%m.width == 0 {
			b.WriteByte('\n')
		}
	}
	return b.String()
}
