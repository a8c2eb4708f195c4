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
	First int
	drag  Drag
}

// Scroll follows the wheel, the page keys and the scroll bar, and takes the bar's room from box.
// The rows to show are those from first up to, but not including, end.
func (s *Scroller) Scroll(f *Frame, box *image.Rectangle, rows, rowHeight int) (first, end int) {
	visible := max(1, box.Dy()/rowHeight)
	if f.Hovers(*box) {
		s.First += f.In.Scroll
	}
	if f.Pressed(input.PageDown) {
		s.First += visible
	}
	if f.Pressed(input.PageUp) {
		s.First -= visible
	}
	bar := sprites.CutRight(box, scrollBarWidth, scrollBarGap)
	if s.drag.Follow(f, bar) {
		pointedRow := (f.In.Pointer.Y - bar.Min.Y) * rows / max(1, bar.Dy())
		s.First = pointedRow - visible/2
	}

	hidden := max(0, rows-visible)
	s.First = Clamp(s.First, 0, hidden)
	if hidden > 0 {
		thumbHeight := max(shortestThumb, bar.Dy()*visible/rows)
		thumbTop := bar.Min.Y + (bar.Dy()-thumbHeight)*s.First/hidden
		f.Fill(bar, f.Colors.Background)
		f.Fill(sprites.Box(bar.Min.X+2, thumbTop, bar.Dx()-4, thumbHeight), f.Colors.Dim)
	}
	return s.First, min(rows, s.First+visible)
}

// Reveal scrolls just enough to show a row, in a box that shows some number of rows.
func (s *Scroller) Reveal(row, visible int) {
	s.First = Clamp(s.First, row-visible+1, row)
}
