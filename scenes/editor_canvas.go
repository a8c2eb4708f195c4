package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const maxUndo = 200

var mirrors = []struct {
	name                 string
	leftRight, topBottom bool
}{
	{name: "none"},
	{name: "sideways", leftRight: true},
	{name: "up and down", topBottom: true},
	{name: "both ways", leftRight: true, topBottom: true},
}

// editorCanvas is the part of the editor on which the user paints.
type editorCanvas struct {
	edited gamedef.EditableMap
	// history holds the map as it was before each change, the latest last.
	history []gamedef.EditableMap
	// changes counts everything that may have changed the map.
	changes int
	// brush is an index into the map's brushes, and mirror one into mirrors.
	brush, mirror int
	zoom          editorZoom

	// focused is set while the arrows and Enter work on the map, and not on the tools beside it.
	focused bool
	cursor  image.Point
	// dragging is set while the user paints by dragging.
	dragging bool
}

func newEditorCanvas(m gamedef.EditableMap) editorCanvas {
	// The first brush erases, which is of no use on an empty map.
	return editorCanvas{edited: m, brush: 1}
}

// update is told whether the user is typing beside the map. Then it takes a press to bring the focus here.
func (c *editorCanvas) update(f *ui.Frame, area image.Rectangle, typing bool) {
	cells := c.draw(f, area)
	visible := cells.Area.Intersect(area)
	// The map may have shrunk since the last tick.
	previous := cells.Nearest(c.cursor)
	c.followFocus(f, cells, visible, typing)
	grabbed := f.Grabbed(visible)
	if !c.focused {
		c.dragging = false
		return
	}
	c.cursor = cells.Nearest(c.cursor.Add(f.In.Pressed.Offset()))

	switch {
	case grabbed || f.Pressed(input.Confirm):
		c.saveForUndo()
		c.paint(c.cursor)
		f.Sound(sprites.Thud)
		c.dragging = f.In.Held
	case c.dragging && f.In.Held:
		c.paintLine(previous, c.cursor)
		if c.cursor != previous {
			f.Sound(sprites.Thud)
		}
	default:
		c.dragging = false
	}
	if !f.ByTouch() && cells.Box(c.cursor).In(visible) {
		f.Frame(cells.Box(c.cursor).Inset(-1), 2, f.Colors.Accent)
	}

	// The tools get none of the keys that were meant for the map.
	f.Consume(input.Directions | input.Confirm | input.Previous | input.Erase | input.Delete)
	f.In.Text = ""
	f.In.Typed = 0
}

func (c *editorCanvas) draw(f *ui.Frame, area image.Rectangle) ui.Cells {
	size := c.edited.Size()
	place := c.zoom.place(size, area)
	if place == area {
		return ui.Cells{Area: c.edited.Draw(f.Painter, area), Size: size}
	}
	defer f.Clip(f.Window)
	return ui.Cells{Area: c.edited.Draw(f.Within(area), place), Size: size}
}

// followFocus moves the focus between the map and the tools, by Tab or with the pointer.
func (c *editorCanvas) followFocus(f *ui.Frame, cells ui.Cells, visible image.Rectangle, typing bool) {
	// A gamepad's left bumper gives both Previous and TurnLeft, and here it changes the brush.
	// The right one gives both Next and TurnRight, and here it moves the focus.
	if f.Pressed(input.Next|input.Previous) && !f.Pressed(input.TurnLeft) {
		c.focused = !c.focused
		f.Consume(input.Next | input.Previous | input.TurnRight)
	}
	if f.PointsAt(visible) && (c.focused || f.In.Press || !typing) {
		c.focused = true
		c.cursor = cells.At(f.In.Pointer)
	} else if f.In.Moved || f.In.Press {
		c.focused = false
	}
}

// paintLine paints the cells after from, up to and including to. Without it, a quick drag would leave gaps.
func (c *editorCanvas) paintLine(from, to image.Point) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for step := 1; step <= steps; step++ {
		c.paint(from.Add(way.Mul(step).Div(steps)))
	}
}

// paint paints a cell and its mirror images.
func (c *editorCanvas) paint(cell image.Point) {
	c.changes++
	c.edited.Paint(cell, c.brush)
	if c.edited.Brushes()[c.brush].Unique {
		return
	}
	size := c.edited.Size()
	opposite := image.Pt(size.X-1-cell.X, size.Y-1-cell.Y)
	mirror := mirrors[c.mirror]
	if mirror.leftRight {
		c.edited.Paint(image.Pt(opposite.X, cell.Y), c.brush)
	}
	if mirror.topBottom {
		c.edited.Paint(image.Pt(cell.X, opposite.Y), c.brush)
	}
	if mirror.leftRight && mirror.topBottom {
		c.edited.Paint(opposite, c.brush)
	}
}

func (c *editorCanvas) saveForUndo() {
	c.changes++
	if len(c.history) == maxUndo {
		c.history = c.history[1:]
	}
	c.history = append(c.history, c.edited.Clone())
}

func (c *editorCanvas) undo() {
	if len(c.history) == 0 {
		return
	}
	c.changes++
	last := len(c.history) - 1
	c.edited = c.history[last]
	c.history = c.history[:last]
}
