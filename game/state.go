package game

// State is a game in progress. It moves on in steps, each of which is a tick or a turn.
type State interface {
	// Deciding appends to seats, in order, those that must decide before the next step.
	// Some steps need no decision at all.
	Deciding(seats []int) []int
	// View returns a snapshot of what a seat may know.
	View(seat int, t Time) View
	// Check returns a move in its standard spelling, or why it cannot be played.
	Check(move string) (string, error)
	// Step takes one checked decision for each deciding seat.
	Step(decisions []Decision)
	// Over reports whether the game has ended.
	Over() bool
	// Scores returns each seat's score.
	Scores() []int
	// Ranks returns each seat's rank, from 1. Equal players share one.
	Ranks() []int
}

// View is what one seat knows at one decision. Its methods give that as the text
// that is sent to a bot which runs as a separate program.
type View interface {
	// Intro is the text that a program gets once, before its first prompt.
	Intro() string
	// Prompt is the text that asks for this decision.
	Prompt() string
}
