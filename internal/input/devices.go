package input

import (
	"image"
	"io/fs"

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
	ebiten.KeyF2: Skin, ebiten.KeyF3: Mute, ebiten.KeyT: Thoughts,
	ebiten.KeyF12: Screenshot,
	ebiten.KeyF11: Fullscreen,
	ebiten.KeyQ:   TurnLeft, ebiten.KeyE: TurnRight, ebiten.KeyX: Pass, ebiten.KeyU: Undo, ebiten.KeyH: Hint,
	ebiten.KeyF: Fancy, ebiten.KeyV: Animation, ebiten.KeyO: Output, ebiten.KeyB: Evaluation,
	ebiten.KeyBackspace: Erase, ebiten.KeyDelete: Delete, ebiten.KeyHome: Home, ebiten.KeyEnd: End,
	ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown,
}

// repeating actions fire again while their key is held.
const repeating = Directions | Step | Next | Erase | Delete | PageUp | PageDown

// types reports whether a key puts a character into a text field.
func types(key ebiten.Key) bool {
	switch key {
	case ebiten.KeySpace, ebiten.KeyPeriod, ebiten.KeyEqual, ebiten.KeyMinus, ebiten.KeyNumpadAdd, ebiten.KeyNumpadSubtract:
		return true
	default:
		return key >= ebiten.KeyA && key <= ebiten.KeyZ || key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9
	}
}

// Devices reads the hardware.
type Devices struct {
	// pointer follows the mouse or the finger, whichever moved last. anchor is where a swipe began.
	pointer, mouse, anchor image.Point
	finger                 ebiten.TouchID
	touching               bool
	pads                   [People]pad
	// wheel keeps the part of a line that a touchpad has scrolled.
	wheel float64
}

// Poll returns this tick's input.
func (d *Devices) Poll() Input {
	var in Input
	d.pollKeys(&in)
	d.pollPads(&in)
	d.pollMouse(&in)
	d.pollTouch(&in)
	d.swipe(&in)
	in.Text, in.Dropped = string(ebiten.AppendInputChars(nil)), droppedFile()
	return in
}

func (d *Devices) pollKeys(in *Input) {
	press := func(key ebiten.Key, action Action) {
		if inpututil.IsKeyJustPressed(key) || action.Has(repeating) && repeats(inpututil.KeyPressDuration(key)) {
			in.Pressed |= action
			if types(key) {
				in.Typed |= action
			}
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
	if at := image.Pt(ebiten.CursorPosition()); at != d.mouse {
		in.Moved, d.mouse, d.pointer = true, at, at
	}
	in.Click = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Held = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	_, turned := ebiten.Wheel()
	d.wheel -= 3 * turned
	in.Scroll = int(d.wheel)
	d.wheel -= float64(in.Scroll)
}

func droppedFile() string {
	files := ebiten.DroppedFiles()
	if files == nil {
		return ""
	}
	entries, _ := fs.ReadDir(files, ".")
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			return file.AbsPath()
		}
	}
	return ""
}
