package devices

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
)

// gamepadButtons must agree with the labels in input.Prompts.
var gamepadButtons = map[ebiten.StandardGamepadButton]input.Action{
	ebiten.StandardGamepadButtonLeftTop:          input.Up,
	ebiten.StandardGamepadButtonLeftBottom:       input.Down,
	ebiten.StandardGamepadButtonLeftLeft:         input.Left,
	ebiten.StandardGamepadButtonLeftRight:        input.Right,
	ebiten.StandardGamepadButtonRightBottom:      input.Confirm,
	ebiten.StandardGamepadButtonRightRight:       input.Back,
	ebiten.StandardGamepadButtonRightLeft:        input.Hint,
	ebiten.StandardGamepadButtonRightTop:         input.Undo,
	ebiten.StandardGamepadButtonFrontTopLeft:     input.TurnLeft | input.Previous,
	ebiten.StandardGamepadButtonFrontTopRight:    input.TurnRight | input.Next,
	ebiten.StandardGamepadButtonFrontBottomLeft:  input.Slower,
	ebiten.StandardGamepadButtonFrontBottomRight: input.Faster,
	ebiten.StandardGamepadButtonCenterRight:      input.Pause,
	ebiten.StandardGamepadButtonCenterLeft:       input.Pass,
	ebiten.StandardGamepadButtonRightStick:       input.View,
}

// gamepad remembers what one gamepad holds and since when, to tell a new press from an old one.
type gamepad struct {
	held      input.Action
	ticksHeld int
}

func (d *Devices) pollGamepads(in *input.Input) {
	ids := ebiten.AppendGamepadIDs(nil)
	for person := range input.People {
		in.Prompts.Padless[person] = person >= len(ids)
		var held input.Action
		if person < len(ids) {
			held = heldOn(ids[person])
		}
		pad := &d.gamepads[person]
		// Only a new press counts as use, because a faulty stick may be held for ever.
		if held&^pad.held != 0 {
			in.Prompts.Device = input.Gamepad
		}
		in.Pressed |= pad.update(held, &in.Sticks[person])
	}
	if len(ids) == 0 && in.Prompts.Device == input.Gamepad {
		in.Prompts.Device = input.Keyboard
	}
}

// update takes what is held now. It adds the directions to a person's stick, and returns what counts as pressed.
func (g *gamepad) update(held input.Action, stick *input.Stick) input.Action {
	pressed := held &^ g.held
	stick.Pressed |= pressed & input.Directions
	stick.Held |= held & input.Directions

	if held == g.held {
		g.ticksHeld++
	} else {
		g.held = held
		g.ticksHeld = 0
	}
	if repeatsAt(g.ticksHeld) {
		pressed |= held & repeatingActions
	}
	return pressed
}

func heldOn(id ebiten.GamepadID) input.Action {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		return heldOnUnknownLayout(id)
	}
	x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	held := stickDirection(x, y)
	for button, action := range gamepadButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			held |= action
		}
	}
	return held
}

// heldOnUnknownLayout relies only on what nearly all gamepads have: two axes and two buttons.
func heldOnUnknownLayout(id ebiten.GamepadID) input.Action {
	held := stickDirection(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	switch {
	case ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton0):
		held |= input.Confirm
	case ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton1):
		held |= input.Back
	}
	return held
}

// stickDirection takes axes from -1 to 1. A stick counts once it is pushed half of the way.
func stickDirection(x, y float64) input.Action {
	const leastPercent = 50
	percent := image.Pt(int(100*x), int(100*y))
	return mainDirection(percent, leastPercent)
}
