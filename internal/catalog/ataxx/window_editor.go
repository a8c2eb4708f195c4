package ataxx

import (
	"fmt"
	"image"

	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// The brushes' indexes.
const (
	emptyBrush = iota
	blockBrush
	xBrush
	oBrush
)

// brushImages are the skin's images, by brush.
var brushImages = []string{emptyBrush: "square_light", blockBrush: "block", xBrush: "stone1", oBrush: "stone2"}

// editablePosition is an opening in the editor.
type editablePosition struct {
	position rules.Position
}

func editPosition(text string) (gamedef.EditableMap, error) {
	if text == "" {
		return &editablePosition{position: rules.Start()}, nil
	}
	position, err := rules.ParseFEN(text)
	return &editablePosition{position: position}, err
}

// squareOf converts a cell on the screen, whose rows count from the top.
func squareOf(cell image.Point) rules.Square {
	return rules.SquareAt(cell.X, rules.Size-1-cell.Y)
}

func (e *editablePosition) File(map[string]string) (string, error) {
	return e.position.String() + "\n", nil
}

func (e *editablePosition) Clone() gamedef.EditableMap {
	return &editablePosition{position: e.position}
}

func (*editablePosition) Size() image.Point {
	return image.Pt(rules.Size, rules.Size)
}

func (*editablePosition) Brushes() []gamedef.Brush {
	var brushes []gamedef.Brush
	for i, name := range []string{"empty", "block", "first player's stone", "second player's stone"} {
		brushes = append(brushes, gamedef.Brush{Name: name, Icon: gamedef.SkinIcon(brushImages[i])})
	}
	return brushes
}

func (e *editablePosition) Paint(cell image.Point, brush int) {
	p := &e.position
	bit := squareOf(cell).Bit()
	p.Blocked &^= bit
	p.Stones[rules.X] &^= bit
	p.Stones[rules.O] &^= bit
	switch brush {
	case blockBrush:
		p.Blocked |= bit
	case xBrush:
		p.Stones[rules.X] |= bit
	case oBrush:
		p.Stones[rules.O] |= bit
	}
}

func (e *editablePosition) brushAt(square rules.Square) int {
	switch {
	case e.position.Blocked.Has(square):
		return blockBrush
	case e.position.Stones[rules.X].Has(square):
		return xBrush
	case e.position.Stones[rules.O].Has(square):
		return oBrush
	default:
		return emptyBrush
	}
}

func (e *editablePosition) Draw(p sprites.Painter, area image.Rectangle) image.Rectangle {
	const edge = 2
	cellSize := max(1, (min(area.Dx(), area.Dy())-2*edge)/rules.Size)
	side := cellSize * rules.Size
	cells := ui.Cells{Area: sprites.Around(sprites.Centre(area), side, side), Size: e.Size()}
	p.Panel(cells.Area.Inset(-edge), p.Colors.Dim)
	for row := range rules.Size {
		for column := range rules.Size {
			cell := image.Pt(column, row)
			p.Icon(brushImages[emptyBrush], cells.Box(cell), sprites.Plain)
			if brush := e.brushAt(squareOf(cell)); brush != emptyBrush {
				p.Icon(brushImages[brush], cells.Box(cell), sprites.Plain)
			}
		}
	}
	return cells.Area
}

func (e *editablePosition) Status() (string, bool) {
	p := e.position
	switch {
	case p.Stones[rules.X] == 0 || p.Stones[rules.O] == 0:
		return "Each player needs at least one stone.", false
	case p.Over():
		return "Nobody can move, so the game would be over at once.", false
	default:
		return fmt.Sprintf("%s against %d, and %s.", sprites.Count(p.Stones[rules.X].Count(), "stone"),
			p.Stones[rules.O].Count(), sprites.Count(p.Empty().Count(), "free cell")), true
	}
}
