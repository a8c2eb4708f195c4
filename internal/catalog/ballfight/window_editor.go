package ballfight

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"

	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const (
	newBoardWidth  = 12
	newBoardHeight = 11
	// boardEdge is in pixels.
	boardEdge = 2
)

// editableBoard is a map in the editor. Unlike a rules.Board, it lets balls hang in the air.
type editableBoard struct {
	size image.Point
	// balls has each cell's type, or 0 for an empty cell. Rows count from the bottom, so the board grows at the top.
	// It keeps the cells that fall outside when the board shrinks, so they are back when it grows again.
	balls  map[rules.Cell]int
	colors []color.NRGBA
}

func editBoard(text string) (gamedef.EditableMap, error) {
	b := &editableBoard{size: image.Pt(newBoardWidth, newBoardHeight), balls: map[rules.Cell]int{}}
	if text != "" {
		// The standard form has the bottom row first.
		m, err := rules.ParseMap([]byte(text), false)
		if err != nil {
			return nil, err
		}
		b.size = image.Pt(m.Board.Size())
		b.colors = m.Colors
		if err := b.readBalls(text); err != nil {
			return nil, err
		}
	}
	// A map that has few types gets more to paint with.
	for len(b.colors) < len(standardColors) {
		b.colors = append(b.colors, standardColors[len(b.colors)])
	}
	return b, nil
}

// readBalls takes the cells from the end of a map's text, because the rules' own reading lets the balls fall.
func (b *editableBoard) readBalls(text string) error {
	numbers := strings.Fields(text)
	cells := numbers[max(0, len(numbers)-b.size.X*b.size.Y):]
	for i, number := range cells {
		ballType, err := strconv.Atoi(number)
		if err != nil {
			return err
		}
		if ballType >= 1 && ballType <= len(b.colors) {
			b.balls[rules.Cell{X: i % b.size.X, Y: i / b.size.X}] = ballType
		}
	}
	return nil
}

// boardCell converts a cell on the screen, whose rows count from the top, to one of the board.
func (b *editableBoard) boardCell(onScreen image.Point) rules.Cell {
	return rules.Cell{X: onScreen.X, Y: b.size.Y - 1 - onScreen.Y}
}

// File cannot leave the writing to rules.Map, which has only settled boards and writes only the bottom row first.
func (b *editableBoard) File(optionValues map[string]string) (string, error) {
	options, err := rules.ParseOptions(optionValues)
	if err != nil {
		return "", err
	}
	var rows []string
	for y := range b.size.Y {
		var row []string
		for x := range b.size.X {
			row = append(row, strconv.Itoa(b.balls[rules.Cell{X: x, Y: y}]))
		}
		rows = append(rows, strings.Join(row, " "))
	}
	if options.TopFirst {
		slices.Reverse(rows)
	}

	var text strings.Builder
	fmt.Fprintln(&text, b.size.X, b.size.Y)
	fmt.Fprintln(&text, len(b.colors))
	for _, c := range b.colors {
		fmt.Fprintln(&text, c.R, c.G, c.B)
	}
	fmt.Fprintln(&text, strings.Join(rows, "\n"))
	return text.String(), nil
}

func (b *editableBoard) Clone() gamedef.EditableMap {
	return &editableBoard{size: b.size, balls: maps.Clone(b.balls), colors: b.colors}
}

func (b *editableBoard) Size() image.Point {
	return b.size
}

func (b *editableBoard) Resize(size image.Point) {
	if min(size.X, size.Y) >= 1 && max(size.X, size.Y) <= rules.MaxSide {
		b.size = size
	}
}

// Brushes are in such an order that a brush's index is the type that it paints.
func (b *editableBoard) Brushes() []gamedef.Brush {
	brushes := []gamedef.Brush{{Name: "empty", Icon: gamedef.SkinIcon("socket")}}
	for i, paint := range b.colors {
		icon := func(p sprites.Painter, box image.Rectangle) { p.Ball(i+1, paint, box) }
		brushes = append(brushes, gamedef.Brush{Name: fmt.Sprintf("ball %d", i+1), Icon: icon})
	}
	return brushes
}

func (b *editableBoard) Paint(cell image.Point, brush int) {
	b.balls[b.boardCell(cell)] = brush
}

func (b *editableBoard) Draw(p sprites.Painter, area image.Rectangle) image.Rectangle {
	room := area.Inset(boardEdge)
	side := max(1, min(room.Dx()/b.size.X, room.Dy()/b.size.Y))
	cells := ui.Cells{Area: sprites.Around(sprites.Centre(area), side*b.size.X, side*b.size.Y), Size: b.size}
	p.Panel(cells.Area.Inset(-boardEdge), p.Colors.Dim)
	for row := range b.size.Y {
		for column := range b.size.X {
			cell := image.Pt(column, row)
			p.Icon("socket", cells.Box(cell), sprites.Plain)
			if ballType := b.balls[b.boardCell(cell)]; ballType > 0 {
				p.Ball(ballType, b.colors[ballType-1], cells.Box(cell))
			}
		}
	}
	return cells.Area
}

func (b *editableBoard) Status() (string, bool) {
	count := 0
	for cell, ballType := range b.balls {
		if ballType > 0 && cell.X < b.size.X && cell.Y < b.size.Y {
			count++
		}
	}
	return sprites.Count(count, "ball") + ". They fall and close up to the left when the map is loaded.", count > 0
}
