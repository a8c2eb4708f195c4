// Package game holds what the games share: set-ups, seeds, decisions, faults,
// results and records. The rules themselves are in its subpackages.
package game

import "time"

// Setup is everything that fixes a game before the first decision.
type Setup struct {
	Game    string `json:"game"`
	Seed    int64  `json:"seed"`
	Seats   int    `json:"seats"`
	MapName string `json:"map_name,omitempty"`
	// Map is the text of the map, board or opening, so a record needs no other file.
	Map string `json:"map"`
	// Options are the game's own switches, under the names of their flags.
	Options map[string]string `json:"options,omitempty"`
	Limits  Limits            `json:"limits"`
}

// Limits says how long players may think. A zero field sets no limit.
type Limits struct {
	MoveTime time.Duration `json:"move_time_ns,omitempty"`
	// Margin is how much later than MoveTime an answer still counts.
	Margin time.Duration `json:"margin_ns,omitempty"`
	// Clock is each player's time for the whole game. Increment is added after each move.
	Clock     time.Duration `json:"clock_ns,omitempty"`
	Increment time.Duration `json:"increment_ns,omitempty"`
	// Nodes and Depth ask a search for a fixed amount of work, so that games repeat.
	Nodes int `json:"nodes,omitempty"`
	Depth int `json:"depth,omitempty"`
}

// Time is what a player knows about time at one decision.
type Time struct {
	// Limit is the most that this decision may take.
	Limit time.Duration `json:"limit_ns"`
	// Left and RivalLeft are on the clocks, in a game that has them.
	Left      time.Duration `json:"left_ns,omitempty"`
	RivalLeft time.Duration `json:"rival_left_ns,omitempty"`
	Increment time.Duration `json:"increment_ns,omitempty"`
	// Nodes and Depth, if set, are how much to search.
	Nodes int `json:"nodes,omitempty"`
	Depth int `json:"depth,omitempty"`
}

// Charge returns a clock after a decision.
func (l Limits) Charge(clock time.Duration, d *Decision) time.Duration {
	if clock <= d.Took {
		return 0
	}
	return clock - d.Took + l.Increment
}

// State is a game in progress. It moves on in steps: a tick, or a turn.
type State interface {
	// Deciding appends the seats that decide before the next step, in order.
	// A step may need nobody's decision.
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

// View is one seat's knowledge at one decision, as its game's protocol spells it.
type View interface {
	// Intro is the text that a program gets once, before its first prompt.
	Intro() string
	// Prompt is the text that asks for this decision.
	Prompt() string
}
