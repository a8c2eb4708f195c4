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
	// Window is the whole window, and Area the part of it that is still free.
	Window, Area image.Rectangle
	Tick         int
	// Cue is the sound for this tick.
	Cue sprites.Cue
	// Covered is set while a scene is only the background of a dialog. It gets no input, and a game stands still.
	Covered bool
	// AskText, unless it is nil, lets the system ask for a text. That is how a touch screen gets a keyboard.
	AskText func(title, current string) (text string, ok bool)
	// Controls lists the areas that have listened for the pointer in this tick, so that a test can find and press
	// everything on a screen.
	Controls []image.Rectangle

	press pressState
	// page is the visible part of the Page that is being shown. It is nil outside of one.
	page *image.Rectangle
}

// Begin starts the next tick. Only the press that is under way is kept from the last.
func (f *Frame) Begin(p sprites.Painter, in input.Input, size image.Point) {
	f.Painter = p
	f.In = in
	f.Window = image.Rectangle{Max: size}
	f.Area = f.Window
	f.Tick++
	f.Cue = sprites.Silence
	f.Controls = f.Controls[:0]
	f.press.follow(in)
}

// Behind returns the frame for the scene under a dialog.
func (f *Frame) Behind() *Frame {
	nowhere := image.Pt(-1, -1)
	in := input.Input{Prompts: f.In.Prompts, Pointer: nowhere}
	return &Frame{Painter: f.Painter, In: in, Window: f.Window, Area: f.Window, Tick: f.Tick, Covered: true}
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
	if cue.Outranks(f.Cue) {
		f.Cue = cue
	}
}

// ByTouch reports whether the user last used a touch screen.
func (f *Frame) ByTouch() bool {
	return f.In.Prompts.Device == input.Touch
}

// Small reports whether the window is as small as a phone, either way up.
func (f *Frame) Small() bool {
	const shortestRoomySide = 480
	return min(f.Window.Dx(), f.Window.Dy()) < shortestRoomySide
}

// Upright reports whether the window is higher than it is wide.
func (f *Frame) Upright() bool {
	return f.Window.Dy() > f.Window.Dx()
}
