// Package devices reads the keyboard, the mouse, touches and gamepads through Ebitengine, and reduces them to one
// input.Input a tick.
package devices

import (
	"image"

	"github.com/botcade/botcade/internal/input"
)

// Devices remembers what it must between ticks. Its zero value is ready to use.
type Devices struct {
	started  bool
	system   system
	keyboard keyboard
	pointer  pointer
	swipe    swipe
	gamepads [input.People]gamepad
	// prompts stay as they are until another device is used.
	prompts input.Prompts
}

// Poll returns this tick's input.
func (d *Devices) Poll(keys input.Keymap) input.Input {
	if !d.started {
		d.started = true
		d.prompts.Device = d.system.start()
	}
	d.prompts.Keymap = keys
	in := input.Input{Prompts: d.prompts}

	if d.keyboard.poll(&in) {
		d.system.askForPaste()
	}
	d.pollGamepads(&in)
	d.pointer.pollMouse(&in)
	d.pointer.followFinger(&in, d.system.takeTouches())
	d.system.deliver(&in)
	if way := d.swipe.follow(in); way != 0 {
		in.Sticks[0].Pressed = way
	}
	d.prompts = in.Prompts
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
