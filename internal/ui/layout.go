package ui

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// The sizes that all screens share, in pixels.
const (
	// RowHeight is the height of a button or a field, and RowGap the space between two rows.
	RowHeight = 28
	RowGap    = 4
	// LabelWidth is the room for the words before a field or a stepper.
	LabelWidth = 78
	// SwitchHeight is the height of a check box beside a board.
	SwitchHeight = 20
	// TitleHeight is the height of a line of large text.
	TitleHeight = 2 * sprites.LineHeight
)

// NextRow takes the room for one widget off the top of an area.
func NextRow(area *image.Rectangle) image.Rectangle {
	return sprites.CutTop(area, RowHeight, RowGap)
}

// Halves splits a row into two, with a gap between them.
func Halves(row image.Rectangle, gap int) (left, right image.Rectangle) {
	return sprites.Column(row, 0, 2, gap), sprites.Column(row, 1, 2, gap)
}

// Clamp returns the number from least to most that is nearest to value.
func Clamp(value, least, most int) int {
	return min(most, max(least, value))
}

// Cycle steps an index through a list of some length, and wraps round at its ends. step is -1, 0 or 1.
// The index -1 means that nothing is chosen; from there a step leads to the first or the last.
func Cycle(index, step, length int) int {
	if index < 0 && step < 0 {
		return length - 1
	}
	return (index + step + length) % length
}

// Heading draws a screen's title, and returns the room under it.
func (f *Frame) Heading(title string) image.Rectangle {
	area := f.Area.Inset(8)
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Bold: true}
	f.Label(title, sprites.CutTop(&area, TitleHeight, 2), style)
	underline := sprites.CutTop(&area, 2, 8)
	f.Fill(underline, f.Colors.Line)
	return area
}

// Dialog dims the scene, draws a panel with a title over it, and returns the room inside.
func (f *Frame) Dialog(title string, width, height int) image.Rectangle {
	f.Fill(f.Area, sprites.Fade(f.Colors.Background, 0.7))
	width = min(width, f.Area.Dx()-16)
	height = min(height, f.Area.Dy()-8)
	panel := sprites.Around(sprites.Centre(f.Area), width, height)
	f.Panel(panel, f.Colors.Accent)

	inside := panel.Inset(16)
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	f.Label(title, sprites.CutTop(&inside, TitleHeight, 8), style)
	return inside
}

// Banner shows a few words in a small panel around a point.
func (f *Frame) Banner(text string, centre image.Point, scale int) {
	width := min(sprites.TextWidth(text)*scale+32, f.Area.Dx())
	height := sprites.LineHeight*scale + 12
	panel := sprites.Around(centre, width, height)
	f.Panel(panel, f.Colors.Accent)
	f.Label(text, panel.Inset(4), sprites.Style{Scale: scale, Align: sprites.AlignCentre, Bold: scale > 1})
}
