// Package devices reads the keyboard, the mouse, touches and gamepads through Ebitengine, and reduces them to one
// input.Input a tick.
package devices

import (
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
)

// Devices remembers what it must between ticks. Its zero value is ready to use.
type Devices struct {
	pointer  pointer
	swipe    swipe
	gamepads [input.People]gamepad
}

// Poll returns this tick's input.
func (d *Devices) Poll() input.Input {
	var in input.Input
	pollKeyboard(&in)
	d.pollGamepads(&in)
	d.pointer.poll(&in)
	if way := d.swipe.follow(in); way != 0 {
		in.Sticks[0].Pressed = way
	}
	in.Dropped = droppedFile()
	return in
}

// repeatingActions fire again and again while their key or button is held.
const repeatingActions = input.Directions | input.Step | input.Next | input.Erase | input.Delete |
	input.PageUp | input.PageDown

// A held key starts to repeat after repeatDelay ticks, and then fires every repeatInterval ticks.
const (
	repeatDelay    = 20
	repeatInterval = 4
)

func repeatsAt(ticksHeld int) bool {
	return ticksHeld > repeatDelay && ticksHeld%repeatInterval == 0
}

// mainDirection returns the direction in which an offset mostly points, or 0 if it is shorter than least.
func mainDirection(offset image.Point, least int) input.Action {
	horizontal := max(offset.X, -offset.X)
	vertical := max(offset.Y, -offset.Y)
	switch {
	case horizontal < least && vertical < least:
		return 0
	case horizontal > vertical && offset.X > 0:
		return input.Right
	case horizontal > vertical:
		return input.Left
	case offset.Y > 0:
		return input.Down
	default:
		return input.Up
	}
}

// droppedFile returns the path of the first file that was dropped on the window in this tick, if there is one.
func droppedFile() string {
	files := ebiten.DroppedFiles()
	if files == nil {
		return ""
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		// A drop that cannot be read is treated as no drop.
		return ""
	}
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath()
		}
	}
	return ""
}
