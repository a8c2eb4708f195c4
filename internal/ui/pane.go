package ui

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/sprites"
)

// maxPaneLines is how many lines a pane keeps.
const maxPaneLines = 5000

// Pane shows a log. It follows the log's end, unless the user has scrolled away from there.
type Pane struct {
	// entries are the texts as they were added, and lines the same texts wrapped to width.
	entries []coloredText
	lines   []coloredText
	width   int

	scroller     Scroller
	scrolledAway bool
}

type coloredText struct {
	text  string
	color color.NRGBA
}

// Add appends some text. An empty text adds no line.
func (p *Pane) Add(text string, textColor color.NRGBA) {
	entry := coloredText{text: text, color: textColor}
	p.entries = appendAndTrim(p.entries, entry)
	if p.width > 0 {
		p.addLines(entry)
	}
}

func (p *Pane) addLines(entry coloredText) {
	for _, line := range sprites.Wrap(entry.text, p.width) {
		p.lines = appendAndTrim(p.lines, coloredText{text: line, color: entry.color})
	}
}

func appendAndTrim(list []coloredText, item coloredText) []coloredText {
	if len(list) == maxPaneLines {
		list = list[1:]
	}
	return append(list, item)
}

func (p *Pane) setWidth(width int) {
	if width == p.width {
		return
	}
	p.width = width
	p.lines = nil
	for _, entry := range p.entries {
		p.addLines(entry)
	}
}

// Show draws the pane. The title may be empty.
func (p *Pane) Show(f *Frame, title string, box image.Rectangle) {
	f.Panel(box, f.Colors.Line)
	box = box.Inset(6)
	if title != "" {
		f.Label(title, sprites.CutTop(&box, sprites.LineHeight, 2), sprites.Style{Color: f.Colors.Dim})
		underline := sprites.CutTop(&box, 1, 2)
		f.Fill(underline, f.Colors.Line)
	}
	p.setWidth(box.Dx() - scrollBarWidth - scrollBarGap)
	if !p.scrolledAway {
		p.scroller.First = len(p.lines) - box.Dy()/sprites.LineHeight
	}
	first, end := p.scroller.Scroll(f, &box, len(p.lines), sprites.LineHeight)
	p.scrolledAway = end < len(p.lines)
	for _, line := range p.lines[first:end] {
		f.Label(line.text, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{Color: line.color})
	}
}
