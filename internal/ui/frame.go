// Package ui holds the widgets. They are immediate: one call a tick both draws
// a widget and says what the user did with it.
package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Frame is one tick of the window: its input, and where to draw.
type Frame struct {
	sprites.Painter
	In input.Input
	// Area is the part of the window that is still free.
	Area image.Rectangle
	Tick int
	// Cue is the sound for this tick.
	Cue sprites.Cue
}

// Pressed reports whether the user asked for one of some actions.
func (f *Frame) Pressed(actions input.Action) bool { return f.In.Pressed.Has(actions) }

// Sound asks for a sound. The most telling one of a tick is played.
func (f *Frame) Sound(cue sprites.Cue) { f.Cue = max(f.Cue, cue) }

// Hovers reports whether the pointer is over an area.
func (f *Frame) Hovers(r image.Rectangle) bool { return f.In.Pointer.In(r) }

// Clicked reports a click in an area, and uses it up.
func (f *Frame) Clicked(r image.Rectangle) bool {
	if !f.In.Click || !f.Hovers(r) {
		return false
	}
	f.In.Click = false
	f.Sound(sprites.Blip)
	return true
}

// Dialog dims the scene and returns the inside of a titled panel over it.
func (f *Frame) Dialog(title string, width, height int) image.Rectangle {
	f.Fill(f.Area, sprites.Fade(f.Colors.Background, 0.7))
	box := sprites.Around(sprites.Centre(f.Area), min(width, f.Area.Dx()-16), min(height, f.Area.Dy()-8))
	f.Panel(box, f.Colors.Accent)
	box = box.Inset(16)
	f.Label(title, sprites.CutTop(&box, 32, 8), sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignCentre, Bold: true})
	return box
}

// Banner shows a few words in a plate around a point.
func (f *Frame) Banner(text string, centre image.Point, scale int) {
	box := sprites.Around(centre, min(sprites.TextWidth(text)*scale+32, f.Area.Dx()), sprites.LineHeight*scale+12)
	f.Panel(box, f.Colors.Accent)
	f.Label(text, box.Inset(4), sprites.Style{Scale: scale, Align: sprites.AlignCentre, Bold: scale > 1})
}

// Shortcut is a button beside a board. It takes no focus; it stands for a key, and
// clicking it is the same as pressing that.
func (f *Frame) Shortcut(label string, action input.Action, enabled bool, box image.Rectangle) bool {
	f.plate(label, box, enabled && f.Hovers(box))
	if !enabled {
		f.Fill(box, sprites.Fade(f.Colors.Background, 0.6))
	}
	return enabled && (f.Clicked(box) || f.Pressed(action))
}

// Switch is the check box that goes with Shortcut.
func (f *Frame) Switch(label string, action input.Action, on *bool, box image.Rectangle) {
	if f.Clicked(box) || f.Pressed(action) {
		*on = !*on
	}
	f.checkBox(label, *on, box, f.Hovers(box))
}

// Heading takes a screen's title off the top, and returns the room under it.
func (f *Frame) Heading(title string) image.Rectangle {
	area := f.Area.Inset(8)
	f.Label(title, sprites.CutTop(&area, 32, 2), sprites.Style{Color: f.Colors.Accent, Scale: 2, Bold: true})
	f.Fill(sprites.CutTop(&area, 2, 8), f.Colors.Line)
	return area
}
