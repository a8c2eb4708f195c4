package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Button reports whether it was pressed.
func (form *Form) Button(label string, box image.Rectangle) bool {
	pressed, focused := form.Area(box)
	form.frame.drawButton(label, box, focused)
	return pressed
}

// Toggle is a check box.
func (form *Form) Toggle(label string, on *bool, box image.Rectangle) {
	pressed, focused := form.Area(box)
	if pressed {
		*on = !*on
	}
	form.frame.drawCheckBox(label, *on, box, focused)
}

// Shortcut is a button beside a board, where the arrows are needed for the game. So it never has the focus.
// It stands for a key instead, and clicking it is the same as pressing that key.
func (f *Frame) Shortcut(label string, action input.Action, enabled bool, box image.Rectangle) bool {
	if !enabled {
		f.drawButton(label, box, false)
		f.Fill(box, sprites.Fade(f.Colors.Background, 0.6))
		return false
	}
	f.drawButton(label, box, f.Hovers(box))
	return f.Clicked(box) || f.Pressed(action)
}

// Switch is a check box that stands for a key, as a Shortcut does.
func (f *Frame) Switch(label string, action input.Action, on *bool, box image.Rectangle) {
	if f.Clicked(box) || f.Pressed(action) {
		*on = !*on
	}
	f.drawCheckBox(label, *on, box, f.Hovers(box))
}

func (f *Frame) drawButton(label string, box image.Rectangle, highlighted bool) {
	const edge = 2
	background := f.Colors.Line
	style := sprites.Style{Color: f.Colors.Text, Align: sprites.AlignCentre}
	if highlighted {
		background = f.Colors.Accent
		style.Color = f.Colors.Background
		style.Bold = true
	}
	f.Fill(box.Inset(edge), background)
	f.Frame(box, edge, background)
	shadow := sprites.Box(box.Min.X+edge, box.Max.Y-edge, box.Dx()-2*edge, edge)
	f.Fill(shadow, sprites.Fade(f.Colors.Background, 0.4))
	f.Label(label, box.Inset(edge), style)
}

func (f *Frame) drawCheckBox(label string, on bool, box image.Rectangle, highlighted bool) {
	const side = 16
	edgeColor := f.Colors.Dim
	textColor := f.Colors.Text
	if highlighted {
		edgeColor = f.Colors.Accent
		textColor = f.Colors.Accent
	}
	left := sprites.CutLeft(&box, side, 6)
	square := sprites.Around(sprites.Centre(left), side, side)
	f.Frame(square, 2, edgeColor)
	if on {
		f.Fill(square.Inset(4), f.Colors.Good)
	}
	f.Label(label, box, sprites.Style{Color: textColor})
}
