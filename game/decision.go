package game

import "time"

// Decision is one answer of one player, as the referee judged it.
type Decision struct {
	Seat int `json:"seat"`
	// Move is empty when there is a Fault.
	Move string `json:"move,omitempty"`
	// Took is the thinking time that was charged.
	Took  time.Duration `json:"ns,omitempty"`
	Fault *Fault        `json:"fault,omitempty"`
	// Debug is what the bot logged or wrote to standard error.
	Debug string `json:"debug,omitempty"`
	// Output is what a program printed, where its protocol allows more than the move.
	Output string `json:"output,omitempty"`
	// Warning describes a mistake for which the player was not penalised.
	Warning string `json:"warning,omitempty"`
	// Silent is set if the player was not asked, because its answer to an earlier decision was still overdue.
	// The referee has chosen the Move, and Took is more of that earlier decision's time. Only Pacman has them.
	Silent bool `json:"silent,omitempty"`
}

// FaultKind classifies a fault.
type FaultKind string

// The kinds of fault.
const (
	// Late means that the answer did not come in time.
	Late FaultKind = "late"
	// Invalid means that the answer was not a move that can be played.
	Invalid FaultKind = "invalid"
	// Crashed means that the bot failed instead of answering.
	Crashed FaultKind = "crashed"
)

// Fault is a decision that went wrong. Each game's rules say what it costs.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// Message gives the cause in plain words on its first line; details follow.
	Message string `json:"message"`
	// Gone is set when the player can never answer again in this game.
	Gone bool `json:"gone,omitempty"`
	// Starved is set when a program was late while it was waiting for a free processor core.
	Starved bool `json:"starved,omitempty"`
}
