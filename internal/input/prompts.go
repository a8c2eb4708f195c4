package input

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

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
	Layout *Layout
	// Padless marks the people who have no gamepad, and so steer with keys while others use one.
	Padless [People]bool
}

var fixedKeyLabels = map[Action]string{
	Confirm: "Enter", Back: "Esc", Next: "Tab", Previous: "Shift+Tab", Erase: "Backspace", Delete: "Delete",
	Home: "Home", End: "End", PageUp: "PgUp", PageDown: "PgDn",
}

// buttonLabels are those of an Xbox gamepad, but for Select: its name there, Back, would be mistaken for the action.
var buttonLabels = map[Action]string{
	Directions: "Stick", Up: "Up", Down: "Down", Left: "Left", Right: "Right",
	Confirm: "A", Back: "B", Hint: "X", Undo: "Y", TurnLeft: "LB", Previous: "LB", TurnRight: "RB", Next: "RB",
	Slower: "LT", Faster: "RT", Pause: "Start", Pass: "Select", View: "RS",
}

// Of returns the key or button for an action, or for the set Directions. It is empty if the device has none.
// Directions are those of the first person.
func (p Prompts) Of(action Action) string {
	switch {
	case p.Device == Touch:
		return ""
	case p.Device == Gamepad:
		return buttonLabels[action]
	case action == Directions:
		return p.OfStick(0)
	}
	for i, b := range bindings {
		if b.action == action {
			return p.Layout.Label(p.Keymap.boundKeys()[i])
		}
	}
	return fixedKeyLabels[action]
}

// OfStick returns the words for one person's directions. People count from 0.
func (p Prompts) OfStick(person int) string {
	if p.Device == Touch || person < 0 || person >= People {
		return ""
	}
	if p.Device == Gamepad && !p.Padless[person] {
		return "Pad " + strconv.Itoa(person+1)
	}
	keys := p.Keymap.boundKeys()
	labels := make([]string, 0, 4)
	for i, b := range bindings {
		if b.action.Has(Directions) && b.person == person {
			labels = append(labels, p.Layout.Label(keys[i]))
		}
	}
	return joinDirections(labels)
}

// joinDirections makes one short name of the labels for up, left, down and right.
func joinDirections(labels []string) string {
	if slices.Equal(labels, []string{"Up", "Left", "Down", "Right"}) {
		return "Arrows"
	}
	joined := strings.Join(labels, "")
	if utf8.RuneCountInString(joined) == len(labels) {
		return joined
	}
	if strings.Count(joined, "Num ") == len(labels) {
		return "Num " + strings.ReplaceAll(joined, "Num ", "")
	}
	return strings.Join(labels, "/")
}

// OfBinding returns the key of a binding, whichever device is in use. It is empty for an unknown ID.
func (p Prompts) OfBinding(id string) string {
	index, ok := findBinding(id)
	if !ok {
		return ""
	}
	return p.Layout.Label(p.Keymap.boundKeys()[index])
}
