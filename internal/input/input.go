// Package input describes what the user does in one tick, as one plain value. Scenes read nothing else, so a test
// can play them without a keyboard. The package scenes/internal/devices fills the value in from the real devices.
package input

import "image"

// Action is something that the user asks for. Each action is one bit, so an Action can also be a set of them.
type Action uint64

// The actions.
const (
	Up Action = 1 << iota
	Down
	Left
	Right
	Confirm
	Back
	Next
	Previous
	Pause
	Restart
	Step
	Faster
	Slower
	Screenshot
	Fullscreen
	TurnLeft
	TurnRight
	Pass
	Undo
	Hint
	Fancy
	Animation
	Output
	Evaluation
	Thoughts
	Skin
	Mute
	// View switches between a camera and the whole board, and Chart shows the scores over time.
	View
	Chart
	Erase
	Delete
	Home
	End
	PageUp
	PageDown
	// afterLast must stay at the end of the list.
	afterLast
)

// Directions is the set of the four directions.
const Directions = Up | Down | Left | Right

// AllActions returns each action by itself.
func AllActions() []Action {
	var all []Action
	for action := Up; action < afterLast; action <<= 1 {
		all = append(all, action)
	}
	return all
}

// Has reports whether the set holds any of some actions.
func (a Action) Has(some Action) bool {
	return a&some != 0
}

// Offset returns the directions in the set as one step on the screen, where y grows downward.
func (a Action) Offset() image.Point {
	var step image.Point
	if a.Has(Up) {
		step.Y--
	}
	if a.Has(Down) {
		step.Y++
	}
	if a.Has(Left) {
		step.X--
	}
	if a.Has(Right) {
		step.X++
	}
	return step
}

// People is how many people can steer at once.
const People = 4

// Stick is one person's directions: those that began in this tick, and those that are held.
type Stick struct {
	Pressed, Held Action
}

// Input is one tick's input.
type Input struct {
	// Pressed holds what began in this tick, or repeats because its key is held.
	Pressed Action
	Sticks  [People]Stick

	// Pointer is where the mouse or the finger is.
	Pointer image.Point
	// Moved is set when the pointer moved, and Held while its button is down. If the system takes a touch away, Held
	// ends with no Release.
	Moved, Held bool
	// Press is set when that button went down, and Release when it came up. A quick tap sets both.
	Press, Release bool
	// Scroll is how many lines the wheel moved a page down.
	Scroll int

	// Prompts name the keys or buttons of the device that was used last.
	Prompts Prompts
	// Key is a key that went down in this tick, whatever it is bound to. It is empty if none did. Shift and the
	// other modifiers do not count, nor does a key that is pressed with Ctrl, Cmd or Alt.
	Key Key

	// Text is what was typed or pasted. Typed holds the actions of those same keys, which a text field must swallow.
	Text  string
	Typed Action
	// Dropped is the path of a file that was dropped on the window.
	Dropped string
	// Opened is a file that a browser's user has dropped or chosen. There, files have no path.
	Opened *File
	// Err says, in a sentence for the user, why a paste, a drop or the file chooser did not work.
	Err error
}

// File is a file's name, without its folder, and its content. Err is set if it could not be read.
type File struct {
	Name string
	Data []byte
	Err  error
}

// MayEdit reports whether the user has done anything that can change a choice. Moving the pointer cannot.
func (in Input) MayEdit() bool {
	return in.Pressed != 0 || in.Release || in.Text != "" || in.Key != "" || in.Dropped != "" || in.Opened != nil
}
