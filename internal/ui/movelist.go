package ui

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// MoveList shows the moves so far, and scrolls to each new row.
type MoveList struct {
	scroller Scroller
	rowsSeen int
}

// Show draws nothing if the box is too low.
func (l *MoveList) Show(f *Frame, rows []string, box image.Rectangle) {
	if box.Dy() < RowHeight {
		return
	}
	f.Panel(box, f.Colors.Line)
	box = box.Inset(5)
	if len(rows) == 0 {
		f.Paragraph("The moves will be listed here.", box.Inset(2), sprites.Style{Color: f.Colors.Dim})
	}
	if len(rows) != l.rowsSeen {
		l.rowsSeen = len(rows)
		l.scroller.Reveal(len(rows)-1, box.Dy()/sprites.LineHeight)
	}
	first, end := l.scroller.Scroll(f, &box, len(rows), sprites.LineHeight)
	for _, row := range rows[first:end] {
		f.Label(row, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{})
	}
}
