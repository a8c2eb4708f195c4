// Package input reduces keys, mouse, touch and gamepads to one plain value a
// tick. Scenes read nothing else, so tests can play them.
package input

import "image"

// Action is a set of things that the user asks for.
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
	Erase
	Delete
	Home
	End
	PageUp
	PageDown

	Directions = Up | Down | Left | Right
)

// Has reports whether the set holds any of some actions.
func (a Action) Has(some Action) bool { return a&some != 0 }

// Offset is the directions in the set as one step on the screen.
func (a Action) Offset() image.Point {
	var step image.Point
	for action, d := range map[Action]image.Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}} {
		if a.Has(action) {
			step = step.Add(d)
		}
	}
	return step
}

// People is how many can steer at once.
const People = 4

// Stick is one person's directions.
type Stick struct{ Pressed, Held Action }

// Input is one tick's input.
type Input struct {
	// Pressed holds what began in this tick, or repeats because its key is held.
	Pressed Action
	Sticks  [People]Stick

	Pointer image.Point
	// Moved is set when the pointer moved, Click when its button went down, and Held while it is down.
	Moved, Click, Held bool
	// Scroll is how many lines the wheel moved a page down.
	Scroll int

	// Text is what was typed, and Typed the actions that came from those keys.
	Text  string
	Typed Action
	// Dropped is the path of a file that was dropped on the window.
	Dropped string
}
