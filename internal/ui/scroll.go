package ui

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Scroller is the place in a list that is longer than its box.
type Scroller struct {
	// First is the first row that shows.
	First    int
	dragging bool
}

// Scroll follows the wheel, the page keys and the scroll bar, and takes the
// bar's room from box. It returns the rows to show.
func (s *Scroller) Scroll(f *Frame, box *image.Rectangle, rows, rowHeight int) (first, end int) {
	fit := max(1, box.Dy()/rowHeight)
	if f.Hovers(*box) {
		s.First += f.In.Scroll
	}
	if f.Pressed(input.PageDown) {
		s.First += fit
	}
	if f.Pressed(input.PageUp) {
		s.First -= fit
	}
	bar := sprites.CutRight(box, 10, 2)
	if s.dragging = f.Clicked(bar) || s.dragging && f.In.Held; s.dragging {
		s.First = (f.In.Pointer.Y-bar.Min.Y)*rows/max(1, bar.Dy()) - fit/2
	}
	s.First = max(0, min(s.First, rows-fit))
	if rows > fit {
		thumb := max(12, bar.Dy()*fit/rows)
		f.Fill(bar, f.Colors.Background)
		f.Fill(sprites.Box(bar.Min.X+2, bar.Min.Y+(bar.Dy()-thumb)*s.First/(rows-fit), bar.Dx()-4, thumb), f.Colors.Dim)
	}
	return s.First, min(rows, s.First+fit)
}

// Reveal scrolls just enough to show a row.
func (s *Scroller) Reveal(row, fit int) { s.First = min(row, max(s.First, row-fit+1)) }

// maxPaneLines is how many lines a pane keeps.
const maxPaneLines = 5000

// Pane is a titled log that follows its end, unless the user has scrolled away from that.
type Pane struct {
	entries  []paneLine
	wrapped  []paneLine
	width    int
	scroller Scroller
	away     bool
}

type paneLine struct {
	text string
	ink  color.NRGBA
}

// Add appends some text.
func (p *Pane) Add(text string, ink color.NRGBA) {
	p.entries = keepLast(append(p.entries, paneLine{text, ink}))
	if p.width > 0 {
		p.wrap(p.entries[len(p.entries)-1:])
	}
}

func keepLast(lines []paneLine) []paneLine { return lines[max(0, len(lines)-maxPaneLines):] }

func (p *Pane) wrap(entries []paneLine) {
	for _, entry := range entries {
		for _, line := range sprites.Wrap(entry.text, p.width) {
			p.wrapped = keepLast(append(p.wrapped, paneLine{line, entry.ink}))
		}
	}
}

// Show draws the pane.
func (p *Pane) Show(f *Frame, title string, box image.Rectangle) {
	f.Panel(box, f.Colors.Line)
	box = box.Inset(6)
	if title != "" {
		f.Label(title, sprites.CutTop(&box, sprites.LineHeight, 2), sprites.Style{Color: f.Colors.Dim})
		f.Fill(sprites.CutTop(&box, 1, 2), f.Colors.Line)
	}
	if width := box.Dx() - 12; width != p.width {
		p.width, p.wrapped = width, nil
		p.wrap(p.entries)
	}
	if !p.away {
		p.scroller.First = len(p.wrapped) - box.Dy()/sprites.LineHeight
	}
	first, end := p.scroller.Scroll(f, &box, len(p.wrapped), sprites.LineHeight)
	p.away = end < len(p.wrapped)
	for _, line := range p.wrapped[first:end] {
		f.Label(line.text, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{Color: line.ink})
	}
}
