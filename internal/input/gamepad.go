package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

var padButtons = map[ebiten.StandardGamepadButton]Action{
	ebiten.StandardGamepadButtonLeftTop: Up, ebiten.StandardGamepadButtonLeftBottom: Down,
	ebiten.StandardGamepadButtonLeftLeft: Left, ebiten.StandardGamepadButtonLeftRight: Right,
	ebiten.StandardGamepadButtonRightBottom: Confirm, ebiten.StandardGamepadButtonRightRight: Back,
	ebiten.StandardGamepadButtonRightLeft: Hint, ebiten.StandardGamepadButtonRightTop: Undo,
	ebiten.StandardGamepadButtonFrontTopLeft: TurnLeft | Previous, ebiten.StandardGamepadButtonFrontTopRight: TurnRight | Next,
	ebiten.StandardGamepadButtonFrontBottomLeft: Slower, ebiten.StandardGamepadButtonFrontBottomRight: Faster,
	ebiten.StandardGamepadButtonCenterRight: Pause, ebiten.StandardGamepadButtonCenterLeft: Pass,
}

// pad turns what a gamepad holds into presses.
type pad struct {
	held  Action
	ticks int
}

func (p *pad) update(held Action, stick *Stick) (pressed Action) {
	pressed = held &^ p.held
	stick.Pressed, stick.Held = stick.Pressed|pressed&Directions, stick.Held|held&Directions
	if p.ticks++; held != p.held {
		p.held, p.ticks = held, 0
	}
	if repeats(p.ticks) {
		pressed |= held & repeating
	}
	return pressed
}

func (d *Devices) pollPads(in *Input) {
	ids := ebiten.AppendGamepadIDs(nil)
	for person, id := range ids[:min(len(ids), People)] {
		x, y := ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		var held Action
		switch {
		case ebiten.IsStandardGamepadLayoutAvailable(id):
			x, y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal), ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			for button, action := range padButtons {
				if ebiten.IsStandardGamepadButtonPressed(id, button) {
					held |= action
				}
			}
		case ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton0):
			held = Confirm
		case ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton1):
			held = Back
		}
		in.Pressed |= d.pads[person].update(held|direction(image.Pt(int(100*x), int(100*y)), 50), &in.Sticks[person])
	}
}

// direction is the main way in which an offset points, if it is long enough.
func direction(offset image.Point, least int) Action {
	across, down := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
	switch {
	case max(across, down) < least:
		return 0
	case across > down && offset.X > 0:
		return Right
	case across > down:
		return Left
	case offset.Y > 0:
		return Down
	default:
		return Up
	}
}
