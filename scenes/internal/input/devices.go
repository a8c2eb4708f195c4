package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// stickKeys are each person's up, down, left and right.
var stickKeys = [People][4]ebiten.Key{
	{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight},
	{ebiten.KeyW, ebiten.KeyS, ebiten.KeyA, ebiten.KeyD},
	{ebiten.KeyI, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyL},
	{ebiten.KeyNumpad8, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad6},
}

// StickNames word stickKeys for the screen.
var StickNames = [People]string{"Arrows", "WASD", "IJKL", "Num 8456"}

var actionKeys = map[ebiten.Key]Action{
	ebiten.KeyEnter: Confirm, ebiten.KeyNumpadEnter: Confirm, ebiten.KeySpace: Confirm,
	ebiten.KeyEscape: Back,
	ebiten.KeyTab:    Next,
	ebiten.KeyP:      Pause,
	ebiten.KeyR:      Restart,
	ebiten.KeyN:      Step, ebiten.KeyPeriod: Step,
	ebiten.KeyEqual: Faster, ebiten.KeyNumpadAdd: Faster,
	ebiten.KeyMinus: Slower, ebiten.KeyNumpadSubtract: Slower,
	ebiten.KeyF12: Screenshot,
	ebiten.KeyF11: Fullscreen,
}

// repeating actions fire again while their key is held.
const repeating = Directions | Step | Next

// Devices reads the hardware.
type Devices struct {
	pointer image.Point
}

// Poll returns this tick's input.
func (d *Devices) Poll() Input {
	var in Input
	d.pollKeys(&in)
	d.pollMouse(&in)
	return in
}

func (d *Devices) pollKeys(in *Input) {
	press := func(key ebiten.Key, action Action) {
		if inpututil.IsKeyJustPressed(key) || action.Has(repeating) && repeats(inpututil.KeyPressDuration(key)) {
			in.Pressed |= action
		}
	}
	for person, keys := range stickKeys {
		for i, key := range keys {
			direction := Up << i
			press(key, direction)
			if inpututil.IsKeyJustPressed(key) {
				in.Sticks[person].Pressed |= direction
			}
			if ebiten.IsKeyPressed(key) {
				in.Sticks[person].Held |= direction
			}
		}
	}
	for key, action := range actionKeys {
		press(key, action)
	}
	if in.Pressed.Has(Next) && ebiten.IsKeyPressed(ebiten.KeyShift) {
		in.Pressed ^= Next | Previous
	}
}

func repeats(ticksHeld int) bool { return ticksHeld > 20 && ticksHeld%4 == 0 }

func (d *Devices) pollMouse(in *Input) {
	in.Pointer = image.Pt(ebiten.CursorPosition())
	in.Moved, d.pointer = in.Pointer != d.pointer, in.Pointer
	in.Click = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
}
