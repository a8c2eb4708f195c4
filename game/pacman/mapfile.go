package pacman

import (
	"fmt"
	"strings"

	"github.com/botcade/botcade/internal/lines"
)

// The characters of a maze.
const (
	floorChar = '.'
	wallChar  = '#'
)

// ParseMap reads a map file. An error names the line.
//
// The file has the height and width, a line for each row of the maze, the start
// for one player as x y, and the starts for four players as four such pairs.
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

	starts, err := m.readStarts(r, 1, "the one-player start, x y")
	if err != nil {
		return nil, err
	}
	m.onePlayerStart = starts[0]

	starts, err = m.readStarts(r, maxSeats, "the four-player starts, four x y pairs")
	if err != nil {
		return nil, err
	}
	copy(m.fourPlayerStarts[:], starts)

	if err := r.End(); err != nil {
		return nil, err
	}
	return m, nil
}

// readMaze reads the rows of a maze, and returns a map that has no starts yet.
func readMaze(r *lines.Reader, height, width int) (*Map, error) {
	if err := checkSize(height, width); err != nil {
		return nil, r.Errorf("%w", err)
	}
	wall := make([]bool, 0, height*width)
	for x := range height {
		rowName := fmt.Sprintf("row %d of %d", x+1, height)
		row, err := r.Need(rowName)
		if err != nil {
			return nil, err
		}
		if err := checkRow(row, rowName, width); err != nil {
			return nil, r.Errorf("%w", err)
		}
		for _, char := range row {
			wall = append(wall, char == wallChar)
		}
	}
	return newMap(height, width, wall), nil
}

func checkSize(height, width int) error {
	if height < 1 || width < 1 {
		return fmt.Errorf("the size is %d×%d; both numbers must be at least 1", height, width)
	}
	// This divides because height*width could overflow.
	if height > MaxCells/width {
		return fmt.Errorf("a %d×%d map is too large; the limit is %d cells", height, width, MaxCells)
	}
	return nil
}

func checkRow(row, rowName string, width int) error {
	// If rows are missing, this is the line with the one-player start.
	startsWithDigit := row[0] >= '0' && row[0] <= '9'
	if startsWithDigit && strings.ContainsAny(row, " \t") {
		return fmt.Errorf("found numbers where %s should be; add the missing rows, or correct the height", rowName)
	}
	for y, char := range []rune(row) {
		if char != floorChar && char != wallChar {
			return fmt.Errorf("character %d is %q; use . for floor and # for wall", y+1, char)
		}
	}
	if len(row) != width {
		return fmt.Errorf("the row has %d cells, but the width is %d; make them equal", len(row), width)
	}
	return nil
}

// readStarts reads a line of count x y pairs. An error uses what to say what was expected.
func (m *Map) readStarts(r *lines.Reader, count int, what string) ([]Coord, error) {
	numbers, err := r.Ints(2*count, what)
	if err != nil {
		return nil, err
	}
	starts := make([]Coord, count)
	for i := range starts {
		starts[i] = Coord{X: numbers[2*i], Y: numbers[2*i+1]}
		if err := m.checkStart(starts[i]); err != nil {
			return nil, r.Errorf("%w", err)
		}
	}
	return starts, nil
}

func (m *Map) checkStart(c Coord) error {
	if c.X < 0 || c.X >= m.height || c.Y < 0 || c.Y >= m.width {
		return fmt.Errorf("the start %d %d is off the map; x is the row (0 to %d) and y the column (0 to %d)",
			c.X, c.Y, m.height-1, m.width-1)
	}
	if m.IsWall(c.X, c.Y) {
		return fmt.Errorf(
			"the start %d %d is on a wall; move it to a floor cell (x is the row and y the column, from 0)", c.X, c.Y)
	}
	return nil
}

// String returns the text of the map's file.
func (m *Map) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n", m.height, m.width)
	text.WriteString(m.formatRows())
	text.WriteString(formatStarts(m.Starts(1)))
	text.WriteString(formatStarts(m.Starts(maxSeats)))
	return text.String()
}

func (m *Map) formatRows() string {
	var text strings.Builder
	for x := range m.height {
		for y := range m.width {
			if m.IsWall(x, y) {
				text.WriteByte(wallChar)
			} else {
				text.WriteByte(floorChar)
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func formatStarts(starts []Coord) string {
	pairs := make([]string, len(starts))
	for i, start := range starts {
		pairs[i] = fmt.Sprintf("%d %d", start.X, start.Y)
	}
	return strings.Join(pairs, " ") + "\n"
}
