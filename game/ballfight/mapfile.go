package ballfight

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/lines"
)

// ParseMap reads a .bm file, and settles its board. An error names the line.
//
// The file has the width and height, the number of types, a line "R G B" for each type,
// and a line of numbers for each row. The bottom row comes first, unless topFirst is set.
func ParseMap(data []byte, topFirst bool) (Map, error) {
	m, _, err := parseMap(data, topFirst)
	return m, err
}

// SeemsNumberedFromZero reports whether a .bm file never uses its last type, while 0 is common in it.
// Its author has then most likely meant 0 for the first type, but by the format's rule it is an empty cell.
func SeemsNumberedFromZero(data []byte) bool {
	m, counts, err := parseMap(data, false)
	if err != nil {
		return false
	}
	types := len(m.Colors)
	// Common is at least half as many as there are balls of an average type.
	usedTypes := max(1, types-1)
	return counts[types] == 0 && counts[0] > 0 && 2*counts[0]*usedTypes >= m.Board.Balls()
}

// parseMap also counts how often each number stands in the rows.
func parseMap(data []byte, topFirst bool) (m Map, counts map[int]int, err error) {
	r, err := lines.New(data)
	if err != nil {
		return m, nil, err
	}
	width, height, err := readSize(r, "the width and height")
	if err != nil {
		return m, nil, err
	}
	types, err := readTypeCount(r)
	if err != nil {
		return m, nil, err
	}
	for ballType := 1; ballType <= types; ballType++ {
		c, err := readColor(r, ballType)
		if err != nil {
			return m, nil, err
		}
		m.Colors = append(m.Colors, c)
	}
	m.Board, counts, err = readRows(r, width, height, types, topFirst)
	if err != nil {
		return m, nil, err
	}
	return m, counts, r.End()
}

// readSize reads the line with a board's size. An error uses what to say what was expected.
func readSize(r *lines.Reader, what string) (width, height int, err error) {
	numbers, err := r.Ints(2, what)
	if err != nil {
		return 0, 0, err
	}
	width = numbers[0]
	height = numbers[1]
	if width < 1 || width > MaxSide || height < 1 || height > MaxSide {
		return 0, 0, r.Errorf("the board is %d×%d; each side must be from 1 to %d", width, height, MaxSide)
	}
	return width, height, nil
}

func readTypeCount(r *lines.Reader) (int, error) {
	numbers, err := r.Ints(1, "the number of types")
	if err != nil {
		return 0, err
	}
	types := numbers[0]
	if types < 1 || types > MaxTypes {
		return 0, r.Errorf("the number of types is %d; it must be from 1 to %d", types, MaxTypes)
	}
	return types, nil
}

func readColor(r *lines.Reader, ballType int) (color.NRGBA, error) {
	parts, err := r.Ints(3, fmt.Sprintf("the colour of type %d, R G B", ballType))
	if err != nil {
		return color.NRGBA{}, err
	}
	for _, part := range parts {
		if part < 0 || part > math.MaxUint8 {
			return color.NRGBA{}, r.Errorf("the colour is %v; each part must be from 0 to 255", parts)
		}
	}
	return rgb(uint8(parts[0]), uint8(parts[1]), uint8(parts[2])), nil
}

// readRows reads a board and settles it. A number that is not one of the types is an empty cell.
// It also returns how often each number was read.
func readRows(r *lines.Reader, width, height, types int, topFirst bool) (Board, map[int]int, error) {
	counts := map[int]int{}
	b := Board{width: uint8(width), height: uint8(height)}
	for line := range height {
		row, err := r.Ints(width, fmt.Sprintf("row %d of %d", line+1, height))
		if err != nil {
			return b, nil, err
		}
		y := b.rowOfLine(line, topFirst)
		for x, ball := range row {
			counts[ball]++
			if ball >= 1 && ball <= types {
				b.cells[x][y] = uint8(ball)
			}
		}
	}
	b.settle()
	return b, counts, nil
}

// rowOfLine returns the y that a line of a board's text describes. Both count from 0.
func (b *Board) rowOfLine(line int, topFirst bool) int {
	if topFirst {
		return int(b.height) - 1 - line
	}
	return line
}

// formatRows writes a line of numbers for each row.
func (b *Board) formatRows(topFirst bool) string {
	var text strings.Builder
	for line := range int(b.height) {
		y := b.rowOfLine(line, topFirst)
		for x := range int(b.width) {
			if x > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(strconv.Itoa(b.At(x, y)))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// String returns the text of the map's file, with the bottom row first.
func (m Map) String() string {
	const topFirst = false
	var text strings.Builder
	fmt.Fprintln(&text, m.Board.width, m.Board.height)
	fmt.Fprintln(&text, len(m.Colors))
	for _, c := range m.Colors {
		fmt.Fprintln(&text, c.R, c.G, c.B)
	}
	text.WriteString(m.Board.formatRows(topFirst))
	return text.String()
}
