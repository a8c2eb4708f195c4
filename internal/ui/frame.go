// Package ui holds the widgets. A scene calls each of its widgets once a tick, and that one call both draws the
// widget and says what the user did with it.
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
	// Controls lists the areas that have listened for the pointer in this tick, so that a test can find and press
	// everything on a screen.
	Controls []image.Rectangle
}

// Pressed reports whether the user asked for one of some actions.
func (f *Frame) Pressed(actions input.Action) bool {
	return f.In.Pressed.Has(actions)
}

// Consume takes some actions out of the input, so that nothing later in the tick acts on them.
func (f *Frame) Consume(actions input.Action) {
	f.In.Pressed &^= actions
}

// Sound asks for a sound. Only the most important one of a tick is played.
func (f *Frame) Sound(cue sprites.Cue) {
	f.Cue = max(f.Cue, cue)
}

// Hovers reports whether the pointer is over an area.
func (f *Frame) Hovers(area image.Rectangle) bool {
	return f.In.Pointer.In(area)
}

// PointsAt reports whether the pointer has just moved or clicked in an area. A pointer that merely rests there
// does not count, because it must not get in the way of the keyboard.
func (f *Frame) PointsAt(area image.Rectangle) bool {
	f.Controls = append(f.Controls, area)
	return f.Hovers(area) && (f.In.Moved || f.In.Press)
}

// Clicked reports a click in an area, and takes that click out of the input.
func (f *Frame) Clicked(area image.Rectangle) bool {
	if !f.PointsAt(area) || !f.In.Press {
		return false
	}
	f.In.Press = false
	f.Sound(sprites.Blip)
	return true
}

// Drag is a drag of the pointer that began in some area.
type Drag struct {
	active bool
}

// Follow reports whether the drag is on: from a click in the area until the button is let go, wherever that is.
func (d *Drag) Follow(f *Frame, area image.Rectangle) bool {
	if f.Clicked(area) {
		d.active = true
	} else if !f.In.Held {
		d.active = false
	}
	return d.active
}
