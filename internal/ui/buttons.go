package ui

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Button reports whether it was pressed.
func (form *Form) Button(label string, box image.Rectangle) bool {
	f := form.frame
	pressed, focused := form.Area(box)
	inside := f.drawButton(box, f.Colors.Line, focused)
	f.Label(label, inside, sprites.Style{Align: sprites.AlignCentre})
	return pressed
}

// MainButton is the large, bright button for what the user most likely wants.
func (form *Form) MainButton(label string, box image.Rectangle) bool {
	f := form.frame
	pressed, focused := form.Area(box)
	inside := f.drawButton(box, f.Colors.Accent, focused)
	style := sprites.Style{Color: f.Colors.Background, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	if 2*sprites.TextWidth(label) > inside.Dx() {
		style.Scale = 1
	}
	f.Label(label, inside, style)
	return pressed
}

// Toggle is a switch with a label.
func (form *Form) Toggle(label string, on *bool, box image.Rectangle) {
	const trackWidth, trackHeight, knobSide = 44, 22, 14
	f := form.frame
	pressed, focused := form.Area(box)
	if pressed {
		*on = !*on
	}
	f.Card(box, false, focused)
	inside := box.Inset(10)
	track := sprites.Around(sprites.Centre(sprites.CutRight(&inside, trackWidth, 8)), trackWidth, trackHeight)
	f.Label(label, inside, sprites.Style{})

	knobRoom := track.Inset(4)
	if *on {
		f.rounded(track, f.Colors.Good)
		f.Fill(sprites.CutRight(&knobRoom, knobSide, 0), f.Colors.Background)
	} else {
		f.rounded(track, f.Colors.Line)
		f.Fill(sprites.CutLeft(&knobRoom, knobSide, 0), f.Colors.Dim)
	}
}

// Shortcut is a button beside a board, where the arrows are needed for the game. So it never has the focus.
// It shows its key instead, and clicking it is the same as pressing that key.
func (f *Frame) Shortcut(label string, action input.Action, enabled bool, box image.Rectangle) bool {
	inside := f.drawButton(box, f.Colors.Line, enabled && f.Hovers(box))
	key := f.In.Prompts.Of(action)
	width := sprites.TextWidth(label)
	if key != "" && width+keycapGap+keycapWidth(key) <= inside.Dx() {
		inside = sprites.Around(sprites.Centre(inside), width+keycapGap+keycapWidth(key), inside.Dy())
		f.drawKeycap(key, sprites.CutRight(&inside, keycapWidth(key), keycapGap), f.Colors.Panel)
	}
	f.Label(label, inside, sprites.Style{Align: sprites.AlignCentre})
	if !enabled {
		f.Fill(box, sprites.Fade(f.Colors.Background, 0.6))
		return false
	}
	if f.Pressed(action) {
		f.Sound(sprites.Blip)
	}
	return f.Clicked(box) || f.Pressed(action)
}

// SymbolButton is a small button that never has the focus. It reports whether it was clicked.
func (f *Frame) SymbolButton(symbol Symbol, box image.Rectangle) bool {
	inside := f.drawButton(box, f.Colors.Line, f.Hovers(box))
	f.drawSymbol(symbol, inside, f.Colors.Text)
	return f.Clicked(box)
}

// Card draws the background of something that can be chosen.
func (f *Frame) Card(box image.Rectangle, chosen, focused bool) {
	f.Panel(box, f.Colors.Line)
	if chosen {
		f.Fill(box.Inset(edge), f.Colors.Line)
		f.Frame(box, edge, f.Colors.Accent)
	}
	f.drawFocus(box, focused || f.holds(box))
}

// edge is the thickness of outlines.
const edge = 2

// drawButton draws a key that sinks while it is held, and returns the room on its top.
func (f *Frame) drawButton(box image.Rectangle, fill color.NRGBA, focused bool) image.Rectangle {
	const depth = 4
	top := box
	if f.holds(box) {
		top.Min.Y += depth
		f.rounded(top, fill)
	} else {
		top.Max.Y -= depth
		f.rounded(box, fill)
		side := sprites.Box(box.Min.X, top.Max.Y, box.Dx(), depth)
		f.Fill(side, sprites.Fade(f.Colors.Background, 0.45))
	}
	f.drawFocus(box, focused)
	return top.Inset(2 * edge)
}

// drawFocus draws nothing for a finger, which has no use for a focus.
func (f *Frame) drawFocus(box image.Rectangle, focused bool) {
	if f.Covered || (f.ByTouch() && !f.holds(box)) {
		return
	}
	if focused {
		f.Frame(box.Inset(-edge), edge, f.Colors.Text)
	}
}

func (f *Frame) rounded(box image.Rectangle, fill color.NRGBA) {
	f.Fill(box.Inset(edge), fill)
	f.Frame(box, edge, fill)
}
