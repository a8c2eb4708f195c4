package ui

import (
	"image"
	"math"
	"strconv"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// RowHeight is the height of a button or a field, and LabelWidth the room for the words before one.
const (
	RowHeight  = 28
	LabelWidth = 78
)

// Form is a group of widgets, of which one has the focus. Call Begin every
// tick, and then the widgets in a steady order.
type Form struct {
	f     *Frame
	focus int
	// boxes are the widgets so far in this tick; at Begin, those of the last.
	boxes []image.Rectangle
	// typing is set if the focus is on a text field, and sideways if it is on any widget that uses left and right.
	typing, sideways bool
	// typed is typing as of the last tick. A nudged mouse must not take the focus from a field.
	typed bool
}

// Begin moves the focus as the user asks.
func (m *Form) Begin(f *Frame) {
	m.f = f
	if m.typing {
		f.In.Pressed &^= f.In.Typed
	}
	step, before := f.In.Pressed.Offset(), m.focus
	if m.sideways {
		step.X = 0
	}
	if n := len(m.boxes); n > 0 {
		m.focus = min(m.focus, n-1)
		switch {
		case f.Pressed(input.Next):
			m.focus = (m.focus + 1) % n
		case f.Pressed(input.Previous):
			m.focus = (m.focus + n - 1) % n
		case step != image.Point{}:
			m.focus = m.nearest(step)
			f.In.Pressed &^= input.Directions
		}
	}
	if f.Pressed(input.Directions|input.Next|input.Previous|input.Confirm) || m.focus != before {
		f.Sound(sprites.Blip)
	}
	m.boxes, m.typed, m.typing, m.sideways = m.boxes[:0], m.typing, false, false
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
	if m.f.Hovers(box) && (m.f.In.Click || m.f.In.Moved && !m.typed) {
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

// Area is a button that the caller draws.
func (m *Form) Area(box image.Rectangle) (pressed, focused bool) {
	focused = m.add(box)
	return m.used(box, focused), focused
}

// Button reports whether it was pressed.
func (m *Form) Button(label string, box image.Rectangle) bool {
	pressed, focused := m.Area(box)
	m.f.plate(label, box, focused)
	return pressed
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

// Toggle is a check box.
func (m *Form) Toggle(label string, on *bool, box image.Rectangle) {
	focused := m.add(box)
	if m.used(box, focused) {
		*on = !*on
	}
	m.f.checkBox(label, *on, box, focused)
}

func (f *Frame) checkBox(label string, on bool, box image.Rectangle, lit bool) {
	edge, ink := f.Colors.Dim, f.Colors.Text
	if lit {
		edge, ink = f.Colors.Accent, f.Colors.Accent
	}
	square := sprites.Around(sprites.Centre(sprites.CutLeft(&box, 16, 6)), 16, 16)
	f.Frame(square, 2, edge)
	if on {
		f.Fill(square.Inset(4), f.Colors.Good)
	}
	f.Label(label, box, sprites.Style{Color: ink})
}

// Stepper shows a value between two arrows, and returns -1 or 1 when the user steps it.
func (m *Form) Stepper(label, value string, box image.Rectangle) int {
	f, focused := m.f, m.add(box)
	m.sideways = m.sideways || focused
	f.Label(label, sprites.CutLeft(&box, LabelWidth, 0), sprites.Style{Color: f.Colors.Dim})
	less, more := sprites.CutLeft(&box, RowHeight, 2), sprites.CutRight(&box, RowHeight, 2)
	f.plate("<", less, focused)
	f.plate(">", more, focused)
	f.Panel(box, f.Colors.Line)
	f.Label(value, box.Inset(4), sprites.Style{Align: sprites.AlignCentre})
	switch {
	case f.Clicked(less), focused && f.Pressed(input.Left):
		return -1
	case f.Clicked(more), m.used(box, focused), focused && f.Pressed(input.Right):
		return 1
	}
	return 0
}

// Number is a Stepper for an integer within limits.
func (m *Form) Number(label string, value *int, least, most int, box image.Rectangle) {
	*value = min(most, max(least, *value+m.Stepper(label, strconv.Itoa(*value), box)))
}
