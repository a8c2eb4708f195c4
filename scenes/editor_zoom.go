package scenes

import "image"

const (
	// A map can be zoomed if its cells would be smaller than leastWholeCell pixels. They then have zoomedCell.
	leastWholeCell = 9
	zoomedCell     = 24
)

// editorZoom shows a large map on a small screen a part at a time, in reading order.
type editorZoom struct {
	// part counts from 1. It is 0 for the whole map.
	part, parts int
}

// place returns where to draw a map of some size, so that the chosen part of it lies in an area.
func (z *editorZoom) place(size image.Point, area image.Rectangle) image.Rectangle {
	perPart := image.Pt(max(1, area.Dx()/zoomedCell), max(1, area.Dy()/zoomedCell))
	across := (size.X + perPart.X - 1) / perPart.X
	down := (size.Y + perPart.Y - 1) / perPart.Y
	z.parts = across * down
	if min(area.Dx()/size.X, area.Dy()/size.Y) >= leastWholeCell {
		z.parts = 0
	}
	z.part = min(z.part, z.parts)
	if z.part == 0 {
		return area
	}

	column := (z.part - 1) % across
	row := (z.part - 1) / across
	firstCell := image.Pt(column*perPart.X, row*perPart.Y)
	corner := area.Min.Sub(firstCell.Mul(zoomedCell))
	return image.Rectangle{Min: corner, Max: corner.Add(size.Mul(zoomedCell))}
}
