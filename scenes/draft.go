package scenes

import (
	"image"
	"maps"

	"github.com/botcade/botcade/internal/ui"
)

// draft is a map in the editor. Its cells go by the screen: x runs right, and y down.
type draft interface {
	// text is the map's file.
	text() string
	clone() draft
	size() image.Point
	// resize ignores a size that the game does not allow.
	resize(size image.Point)
	brushes() []string
	// paint reports whether the brush may be mirrored.
	paint(cell image.Point, brush int) bool
	// draw returns where the cells are.
	draw(f *ui.Frame, area image.Rectangle) image.Rectangle
	// status describes the map, and says whether it is in order.
	status() (string, bool)
}

// grid holds cells by row. It keeps those that fall off when it shrinks, for when it grows again.
type grid struct {
	cells  map[image.Point]int
	extent image.Point
}

func (g *grid) size() image.Point { return g.extent }

func (g *grid) copied() grid { return grid{maps.Clone(g.cells), g.extent} }

func cellBox(area image.Rectangle, size, cell image.Point) image.Rectangle {
	corner := func(c image.Point) image.Point {
		return area.Min.Add(image.Pt(c.X*area.Dx()/size.X, c.Y*area.Dy()/size.Y))
	}
	return image.Rectangle{Min: corner(cell), Max: corner(cell.Add(image.Pt(1, 1)))}
}
