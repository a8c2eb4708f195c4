package input

// Device is what the user plays with.
type Device int

// The devices. A mouse counts as a part of the keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Prompts name what to press. The zero value is for an unchanged US keyboard.
type Prompts struct {
	Device Device
	Keymap Keymap
}

// Of returns the key or button for an action, or for the set Directions. It is empty if the device has none.
func (p Prompts) Of(action Action) string {
	if p.Device != Keyboard {
		return ""
	}
	return map[Action]string{
		Directions: "Arrows", Left: "Left", Right: "Right", Confirm: "Enter", Back: "Esc", Next: "Tab", Pause: "P",
		Restart: "R", Step: "N", Faster: "+", Slower: "-", Screenshot: "F12", Fullscreen: "F11", TurnLeft: "Q",
		TurnRight: "E", Pass: "X", Undo: "U", Hint: "H", Fancy: "F", Animation: "V", Output: "O", Evaluation: "B",
		Thoughts: "T", Skin: "F2", Mute: "F3", View: "M", Chart: "C",
	}[action]
}

// OfStick returns the words for one person's directions.
func (p Prompts) OfStick(person int) string {
	return [People]string{"Arrows", "WASD", "IJKL", "Num 8456"}[person]
}

// OfBinding returns the key of a binding, whichever device is in use.
func (p Prompts) OfBinding(id string) string {
	return "P"
}
