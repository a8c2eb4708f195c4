package ballfight

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/internal/lines"
)

// Map is a board with the colour of each type: a .bm file.
type Map struct {
	Board Board
	// Colors holds the colour of type 1 first.
	Colors []color.NRGBA
}

var standardColors = []color.NRGBA{
	{240, 78, 92, 255}, {66, 150, 250, 255}, {255, 205, 60, 255}, {84, 205, 106, 255},
	{176, 112, 245, 255}, {255, 142, 56, 255}, {78, 220, 220, 255}, {250, 140, 200, 255},
	{225, 225, 235, 255}, {160, 112, 72, 255}, {175, 220, 60, 255}, {110, 120, 160, 255},
}

// RandomMap fills a board from a seed.
func RandomMap(o Options, seed int64) Map {
	m := Map{Board: Board{width: uint8(o.Width), height: uint8(o.Height)}}
	for i := range o.Types {
		m.Colors = append(m.Colors, standardColors[i%len(standardColors)])
	}
	rng := game.NewRand(seed)
	for x := range o.Width {
		for y := range o.Height {
			m.Board.cells[x][y] = uint8(1 + rng.IntN(o.Types))
		}
	}
	m.Board.settle()
	return m
}

// ParseMap reads a .bm file, and settles it. An error names the line.
func ParseMap(data []byte, topFirst bool) (Map, error) {
	var m Map
	r, err := lines.New(data)
	if err != nil {
		return m, err
	}
	size, err := r.Ints(2, "the width and height")
	if err != nil {
		return m, err
	}
	if err := checkSize(r, size[0], size[1]); err != nil {
		return m, err
	}
	types, err := r.Ints(1, "the number of types")
	if err != nil {
		return m, err
	}
	if types[0] < 1 || types[0] > MaxTypes {
		return m, r.Errorf("the number of types is %d; it must be from 1 to %d", types[0], MaxTypes)
	}
	for i := range types[0] {
		rgb, err := r.Ints(3, fmt.Sprintf("the colour of type %d, R G B", i+1))
		if err != nil {
			return m, err
		}
		if slices.Min(rgb) < 0 || slices.Max(rgb) > 255 {
			return m, r.Errorf("the colour is %v; each part must be from 0 to 255", rgb)
		}
		m.Colors = append(m.Colors, color.NRGBA{uint8(rgb[0]), uint8(rgb[1]), uint8(rgb[2]), 255})
	}
	if m.Board, err = readRows(r, size[0], size[1], types[0], topFirst); err != nil {
		return m, err
	}
	return m, r.End()
}

func checkSize(r *lines.Reader, width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return r.Errorf("the board is %d×%d; each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

func readRows(r *lines.Reader, width, height, types int, topFirst bool) (Board, error) {
	b := Board{width: uint8(width), height: uint8(height)}
	for i := range height {
		row, err := r.Ints(width, fmt.Sprintf("row %d of %d", i+1, height))
		if err != nil {
			return b, err
		}
		for x, ball := range row {
			if ball >= 1 && ball <= types {
				b.cells[x][b.row(i, topFirst)] = uint8(ball)
			}
		}
	}
	b.settle()
	return b, nil
}

// row returns the y of the i-th row of a text.
func (b *Board) row(i int, topFirst bool) int {
	if topFirst {
		return int(b.height) - 1 - i
	}
	return i
}

func (b *Board) rows(topFirst bool) string {
	var text []byte
	for i := range int(b.height) {
		for x := range int(b.width) {
			text = append(strconv.AppendInt(text, int64(b.At(x, b.row(i, topFirst))), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

// String returns the map's file, row 0 first.
func (m Map) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n%d\n", m.Board.width, m.Board.height, len(m.Colors))
	for _, c := range m.Colors {
		fmt.Fprintln(&text, c.R, c.G, c.B)
	}
	return text.String() + m.Board.rows(false)
}
