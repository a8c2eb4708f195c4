package ui

import "image"

// Cells is a rectangle on the screen that is divided into equal cells. Cell (0, 0) is at the top left.
type Cells struct {
	Area image.Rectangle
	// Size is the number of columns and of rows.
	Size image.Point
}

// Box returns where a cell is.
func (c Cells) Box(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: c.corner(cell), Max: c.corner(cell.Add(image.Pt(1, 1)))}
}

func (c Cells) corner(cell image.Point) image.Point {
	offset := image.Pt(cell.X*c.Area.Dx()/c.Size.X, cell.Y*c.Area.Dy()/c.Size.Y)
	return c.Area.Min.Add(offset)
}

// At returns the cell under a point, which must be inside the area.
func (c Cells) At(point image.Point) image.Point {
	offset := point.Sub(c.Area.Min)
	return image.Pt(offset.X*c.Size.X/c.Area.Dx(), offset.Y*c.Size.Y/c.Area.Dy())
}

// Nearest returns the cell that is nearest to one that may lie outside.
func (c Cells) Nearest(cell image.Point) image.Point {
	return image.Pt(Clamp(cell.X, 0, c.Size.X-1), Clamp(cell.Y, 0, c.Size.Y-1))
}

// MarkHint puts a pulsing frame round a cell that a hint points at.
func (f *Frame) MarkHint(cell image.Rectangle) {
	const pulseTicks, thickness = 30, 3
	if !f.Calm && f.Tick/pulseTicks%2 == 1 {
		cell = cell.Inset(2)
	}
	f.Frame(cell, thickness, f.Colors.Good)
}
