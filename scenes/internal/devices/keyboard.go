package devices

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/botcade/botcade/internal/input"
)

var directions = [4]input.Action{input.Up, input.Down, input.Left, input.Right}

// stickKeys are each person's keys, in the order of directions. input.StickNames has the words for them.
var stickKeys = [input.People][4]ebiten.Key{
	{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight},
	{ebiten.KeyW, ebiten.KeyS, ebiten.KeyA, ebiten.KeyD},
	{ebiten.KeyI, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyL},
	{ebiten.KeyNumpad8, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad6},
}

var actionKeys = map[ebiten.Key]input.Action{
	ebiten.KeyEnter:       input.Confirm,
	ebiten.KeyNumpadEnter: input.Confirm,
	ebiten.KeySpace:       input.Confirm,
	ebiten.KeyEscape:      input.Back,
	ebiten.KeyTab:         input.Next,

	ebiten.KeyP:              input.Pause,
	ebiten.KeyR:              input.Restart,
	ebiten.KeyN:              input.Step,
	ebiten.KeyPeriod:         input.Step,
	ebiten.KeyEqual:          input.Faster,
	ebiten.KeyNumpadAdd:      input.Faster,
	ebiten.KeyMinus:          input.Slower,
	ebiten.KeyNumpadSubtract: input.Slower,

	ebiten.KeyF2:  input.Skin,
	ebiten.KeyF3:  input.Mute,
	ebiten.KeyF11: input.Fullscreen,
	ebiten.KeyF12: input.Screenshot,
	ebiten.KeyT:   input.Thoughts,

	ebiten.KeyQ: input.TurnLeft,
	ebiten.KeyE: input.TurnRight,
	ebiten.KeyX: input.Pass,
	ebiten.KeyU: input.Undo,
	ebiten.KeyH: input.Hint,
	ebiten.KeyF: input.Fancy,
	ebiten.KeyV: input.Animation,
	ebiten.KeyO: input.Output,
	ebiten.KeyB: input.Evaluation,

	ebiten.KeyBackspace: input.Erase,
	ebiten.KeyDelete:    input.Delete,
	ebiten.KeyHome:      input.Home,
	ebiten.KeyEnd:       input.End,
	ebiten.KeyPageUp:    input.PageUp,
	ebiten.KeyPageDown:  input.PageDown,
}

func pollKeyboard(in *input.Input) {
	for person, keys := range stickKeys {
		for i, key := range keys {
			pollKey(in, key, directions[i])
			if inpututil.IsKeyJustPressed(key) {
				in.Sticks[person].Pressed |= directions[i]
			}
			if ebiten.IsKeyPressed(key) {
				in.Sticks[person].Held |= directions[i]
			}
		}
	}
	for key, action := range actionKeys {
		pollKey(in, key, action)
	}
	if in.Pressed.Has(input.Next) && ebiten.IsKeyPressed(ebiten.KeyShift) {
		in.Pressed &^= input.Next
		in.Pressed |= input.Previous
	}
	in.Text = string(ebiten.AppendInputChars(nil))
}

func pollKey(in *input.Input, key ebiten.Key, action input.Action) {
	repeated := action.Has(repeatingActions) && repeatsAt(inpututil.KeyPressDuration(key))
	if !inpututil.IsKeyJustPressed(key) && !repeated {
		return
	}
	in.Pressed |= action
	if typesACharacter(key) {
		in.Typed |= action
	}
}

func typesACharacter(key ebiten.Key) bool {
	switch key {
	case ebiten.KeySpace, ebiten.KeyPeriod, ebiten.KeyEqual, ebiten.KeyMinus,
		ebiten.KeyNumpadAdd, ebiten.KeyNumpadSubtract:
		return true
	}
	isLetter := key >= ebiten.KeyA && key <= ebiten.KeyZ
	isDigit := key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9
	return isLetter || isDigit
}
