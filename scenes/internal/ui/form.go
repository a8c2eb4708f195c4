package ui

import (
	"image"
	"math"

	"github.com/botcade/botcade/scenes/internal/input"
	"github.com/botcade/botcade/sprites"
)

// RowHeight is the height of a button or a field.
const RowHeight = 28

// Form is a group of widgets, of which one has the focus. Call Begin every
// tick, and then the widgets in a steady order.
type Form struct {
	f     *Frame
	focus int
	// boxes are the widgets so far in this tick; at Begin, those of the last.
	boxes []image.Rectangle
}

// Begin moves the focus as the user asks.
func (m *Form) Begin(f *Frame) {
	m.f = f
	if n := len(m.boxes); n > 0 {
		m.focus = min(m.focus, n-1)
		switch {
		case f.Pressed(input.Next):
			m.focus = (m.focus + 1) % n
		case f.Pressed(input.Previous):
			m.focus = (m.focus + n - 1) % n
		case f.Pressed(input.Directions):
			m.focus = m.nearest(f.In.Pressed.Offset())
		}
	}
	m.boxes = m.boxes[:0]
}

// nearest finds the widget that lies closest in a direction.
func (m *Form) nearest(direction image.Point) int {
	from, best, least := m.boxes[m.focus], m.focus, math.MaxInt
	for i, box := range m.boxes {
		// The gaps between the boxes, which are 0 where they overlap on an axis.
		dx := max(0, box.Min.X-from.Max.X+1) - max(0, from.Min.X-box.Max.X+1)
		dy := max(0, box.Min.Y-from.Max.Y+1) - max(0, from.Min.Y-box.Max.Y+1)
		along, across := dx*direction.X+dy*direction.Y, dx*direction.Y+dy*direction.X
		if cost := along + 4*max(across, -across); along > 0 && cost < least {
			best, least = i, cost
		}
	}
	return best
}

// add enters a widget, and reports whether it has the focus.
func (m *Form) add(box image.Rectangle) bool {
	if m.f.Hovers(box) && (m.f.In.Moved || m.f.In.Click) {
		m.focus = len(m.boxes)
	}
	m.boxes = append(m.boxes, box)
	return m.focus == len(m.boxes)-1
}

// used reports whether a widget was clicked or confirmed, and uses that input up.
func (m *Form) used(box image.Rectangle, focused bool) bool {
	if focused && m.f.Pressed(input.Confirm) {
		m.f.In.Pressed &^= input.Confirm
		return true
	}
	return m.f.Clicked(box)
}

// Button reports whether it was pressed.
func (m *Form) Button(label string, box image.Rectangle) bool {
	focused := m.add(box)
	m.f.plate(label, box, focused)
	return m.used(box, focused)
}

func (f *Frame) plate(label string, box image.Rectangle, lit bool) {
	ground, ink := f.Colors.Line, f.Colors.Text
	if lit {
		ground, ink = f.Colors.Accent, f.Colors.Background
	}
	f.Fill(box.Inset(2), ground)
	f.Frame(box, 2, ground)
	f.Fill(sprites.Box(box.Min.X+2, box.Max.Y-2, box.Dx()-4, 2), sprites.Fade(f.Colors.Background, 0.4))
	f.Label(label, box.Inset(2), sprites.Style{Color: ink, Align: sprites.AlignCentre, Bold: lit})
}
