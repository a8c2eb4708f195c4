package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// The sizes that all screens share, in pixels.
const (
	// RowHeight is the height of a button or a field, which is enough for a finger. RowGap parts two of them.
	RowHeight = 44
	RowGap    = 6
	// Margin is the space along the window's edge.
	Margin = 8
	// LabelWidth is the room for the words before a field or a stepper.
	LabelWidth = 84
	// TitleHeight is the height of a line of large text.
	TitleHeight = 2 * sprites.LineHeight
)

// NextRow takes the room for one widget off the top of an area.
func NextRow(area *image.Rectangle) image.Rectangle {
	return sprites.CutTop(area, RowHeight, RowGap)
}

// Halves splits a row into two.
func Halves(row image.Rectangle) (left, right image.Rectangle) {
	return sprites.Column(row, 0, 2, RowGap), sprites.Column(row, 1, 2, RowGap)
}

// Row returns the i-th of n equal rows of an area.
func Row(area image.Rectangle, i, n int) image.Rectangle {
	height := area.Dy() + RowGap
	return image.Rect(area.Min.X, area.Min.Y+height*i/n, area.Max.X, area.Min.Y+height*(i+1)/n-RowGap)
}

// Narrowed returns the middle of an area, at most some width wide.
func Narrowed(area image.Rectangle, width int) image.Rectangle {
	width = min(width, area.Dx())
	return sprites.Box(area.Min.X+(area.Dx()-width)/2, area.Min.Y, width, area.Dy())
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

// Screen draws a title with a back button, which counts as pressing Back. It returns the room beside the title,
// and that under it. Both are at most some width wide.
func (f *Frame) Screen(title string, width int) (beside, under image.Rectangle) {
	under = Narrowed(f.Area.Inset(Margin), width)
	beside = NextRow(&under)
	if f.SymbolButton(BackSymbol, sprites.CutLeft(&beside, RowHeight, 12)) {
		f.In.Pressed |= input.Back
	}
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Bold: true}
	f.Label(title, sprites.CutLeft(&beside, min(beside.Dx(), 2*sprites.TextWidth(title)), 12), style)
	return beside, under
}

const dialogPadding = 12

// DialogWidth returns the width inside a dialog that would like some width.
func (f *Frame) DialogWidth(width int) int {
	return min(width, f.Area.Dx()-2*Margin-2*dialogPadding)
}

// Dialog dims the scene, and draws a panel with a title over it. It returns the room inside, which has the size
// that is asked for if the window allows.
func (f *Frame) Dialog(title string, width, height int) image.Rectangle {
	f.Fill(f.Area, sprites.Fade(f.Colors.Background, 0.7))
	width = f.DialogWidth(width) + 2*dialogPadding
	height = min(height+TitleHeight+RowGap+2*dialogPadding, f.Area.Dy()-Margin)
	panel := sprites.Around(sprites.Centre(f.Area), width, height)
	f.Panel(panel, f.Colors.Accent)

	inside := panel.Inset(dialogPadding)
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	f.Label(title, sprites.CutTop(&inside, TitleHeight, RowGap), style)
	return inside
}

// Banner shows some words in a small panel that hangs down from a point.
func (f *Frame) Banner(text string, top image.Point, scale int) {
	const paddingX, paddingY, mostLines = 16, 6, 6
	lines := sprites.Wrap(text, (f.Window.Dx()-2*Margin-2*paddingX)/scale)
	lines = lines[:min(len(lines), mostLines)]
	width := 0
	for _, line := range lines {
		width = max(width, sprites.TextWidth(line)*scale+2*paddingX)
	}
	lineHeight := sprites.LineHeight * scale
	panel := sprites.Box(top.X-width/2, top.Y, width, len(lines)*lineHeight+2*paddingY)
	f.Panel(panel, f.Colors.Accent)
	panel.Min.Y += paddingY
	style := sprites.Style{Scale: scale, Align: sprites.AlignCentre, Bold: scale > 1}
	for _, line := range lines {
		f.Label(line, sprites.CutTop(&panel, lineHeight, 0), style)
	}
}
