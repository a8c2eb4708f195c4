package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

const (
	scrollBarWidth = 10
	scrollBarGap   = 2
	shortestThumb  = 12
)

// Scroller is the place in a list that is longer than its box.
type Scroller struct {
	// First is the first row that shows.
	First       int
	bar, finger Drag
	// pulled is the part of a row that a finger has moved so far, in pixels.
	pulled int
}

// Scroll follows the wheel, a finger, the page keys and the scroll bar, and takes the bar's room from box.
// The rows to show are those from first up to, but not including, end.
func (s *Scroller) Scroll(f *Frame, box *image.Rectangle, rows, rowHeight int) (first, end int) {
	visible := max(1, box.Dy()/rowHeight)
	if f.Hovers(*box) {
		s.First += f.In.Scroll
	}
	s.pulled += s.finger.pull(f, *box)
	s.First += s.pulled / rowHeight
	s.pulled %= rowHeight
	if f.Pressed(input.PageDown) {
		s.First += visible
	}
	if f.Pressed(input.PageUp) {
		s.First -= visible
	}
	bar := sprites.CutRight(box, scrollBarWidth, scrollBarGap)
	if rows > visible && !f.ByTouch() && !f.Small() && s.bar.Follow(f, bar) {
		pointedRow := (f.In.Pointer.Y - bar.Min.Y) * rows / max(1, bar.Dy())
		s.First = pointedRow - visible/2
	}

	s.First = Clamp(s.First, 0, max(0, rows-visible))
	f.drawScrollBar(bar, s.First, visible, rows)
	return s.First, min(rows, s.First+visible)
}

// drawScrollBar shows which part of a total is visible. It draws nothing if all of it is.
func (f *Frame) drawScrollBar(bar image.Rectangle, first, visible, total int) {
	hidden := total - visible
	if hidden <= 0 || visible <= 0 {
		return
	}
	thumbHeight := max(shortestThumb, bar.Dy()*visible/total)
	thumbTop := bar.Min.Y + (bar.Dy()-thumbHeight)*min(first, hidden)/hidden
	f.Fill(sprites.Box(bar.Min.X+4, bar.Min.Y, bar.Dx()-8, bar.Dy()), f.Colors.Line)
	f.Fill(sprites.Box(bar.Min.X+2, thumbTop, bar.Dx()-4, thumbHeight), f.Colors.Dim)
}

// Reveal scrolls just enough to show a row, in a box that shows some number of rows.
func (s *Scroller) Reveal(row, visible int) {
	s.First = Clamp(s.First, row-visible+1, row)
}
