package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Page is a form in one column, which scrolls if it is too long. In every tick call Begin, the widgets, and End.
type Page struct {
	Form
	// Rest is the room under the widgets so far. It has no real bottom.
	Rest image.Rectangle

	area image.Rectangle
	// offset is how many pixels have scrolled away at the top, and height is that of the whole content.
	offset, height int
	finger, bar    Drag
	// outside is the frame's own painter.
	outside sprites.Painter
}

// Begin starts a page in an area.
func (p *Page) Begin(f *Frame, area image.Rectangle) {
	const endless = 1 << 19
	p.area = area
	before := p.focus
	p.Form.Begin(f)
	p.scroll(f, before)

	// The margin leaves room for the outline of the focus.
	visible := area.Inset(-edge)
	f.page = &visible
	p.outside = f.Painter
	f.Painter = f.Within(visible)
	if p.height > area.Dy() {
		area.Max.X -= scrollBarWidth + scrollBarGap
	}
	p.Rest = sprites.Box(area.Min.X, area.Min.Y-p.offset, area.Dx(), endless)
}

func (p *Page) scroll(f *Frame, earlierFocus int) {
	if f.Hovers(p.area) {
		p.offset += f.In.Scroll * sprites.LineHeight
	}
	p.offset += p.finger.pull(f, p.area)
	switch {
	case f.Pressed(input.PageDown):
		p.offset += p.area.Dy() - RowHeight
	case f.Pressed(input.PageUp):
		p.offset -= p.area.Dy() - RowHeight
	case p.focus != earlierFocus:
		p.reveal(p.focusedBox)
	default:
		// Where the focus cannot move on, the arrows scroll, so that plain text can be reached too.
		p.offset += p.blockedStep * RowHeight
	}
	if p.height > p.area.Dy() && !f.ByTouch() && !f.Small() && p.bar.Follow(f, p.barBox()) {
		pointed := (f.In.Pointer.Y - p.area.Min.Y) * p.height / max(1, p.area.Dy())
		p.offset = pointed - p.area.Dy()/2
	}
	p.offset = Clamp(p.offset, 0, max(0, p.height-p.area.Dy()))
}

// reveal scrolls until a box of the last tick is in sight, with a glimpse of its neighbour.
func (p *Page) reveal(box image.Rectangle) {
	box = box.Inset(-RowHeight / 2)
	p.offset += max(0, box.Max.Y-p.area.Max.Y)
	p.offset -= max(0, p.area.Min.Y-box.Min.Y)
}

func (p *Page) barBox() image.Rectangle {
	area := p.area
	return sprites.CutRight(&area, scrollBarWidth, 0)
}

// End draws the scroll bar.
func (p *Page) End(f *Frame) {
	p.height = p.Rest.Min.Y - RowGap - (p.area.Min.Y - p.offset)
	f.page = nil
	f.Painter = p.outside
	f.Clip(sprites.Everywhere)
	f.drawScrollBar(p.barBox(), p.offset, p.area.Dy(), p.height)
}

// Row takes the room for one widget.
func (p *Page) Row() image.Rectangle {
	return NextRow(&p.Rest)
}

// Take takes the room for something of any height.
func (p *Page) Take(height int) image.Rectangle {
	return sprites.CutTop(&p.Rest, height, RowGap)
}

// Shows reports whether any of a box is in sight.
func (p *Page) Shows(box image.Rectangle) bool {
	return box.Overlaps(p.area)
}

// Section writes a small heading.
func (p *Page) Section(title string) {
	f := p.frame
	line := p.Take(sprites.LineHeight + RowGap)
	line.Min.Y += RowGap
	f.Label(title, line, sprites.Style{Color: f.Colors.Accent, Bold: true})
}

// Text writes a paragraph. An empty one takes no room.
func (p *Page) Text(text string, style sprites.Style) {
	if text != "" {
		p.Take(p.frame.Paragraph(text, p.Rest, style))
	}
}
