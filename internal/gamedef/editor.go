package gamedef

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// EditableMap is a map in the editor. A cell's X runs to the right on the screen, and its Y down.
type EditableMap interface {
	// File returns the text from which MapFormat.Read, given the same options, reads this map.
	File(options map[string]string) (string, error)
	// Clone returns a copy that later changes leave alone.
	Clone() EditableMap
	// Size returns the number of columns and of rows.
	Size() image.Point
	// Brushes lists what can be painted. The first brush erases, and the editor starts with the second.
	Brushes() []Brush
	// Paint changes a cell with the brush that has some index.
	Paint(cell image.Point, brush int)
	// Draw draws the map inside an area, and returns the rectangle that its cells fill.
	Draw(p sprites.Painter, area image.Rectangle) image.Rectangle
	// Status describes the map in a sentence, and says whether it is in order.
	Status() (text string, ok bool)
}

// Resizer is for an EditableMap whose size can change.
type Resizer interface {
	// Resize ignores a size that the game does not allow.
	Resize(size image.Point)
}

// Brush is something that the editor can paint.
type Brush struct {
	Name string
	Icon Icon
	// Unique is set for a thing of which a map has only one, so that painting it is never mirrored.
	Unique bool
}
