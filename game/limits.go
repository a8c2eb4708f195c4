package game

import "time"

// Limits says how long players may think. A zero field sets no limit.
type Limits struct {
	// MoveTime is the time for one decision.
	MoveTime time.Duration `json:"move_time_ns,omitempty"`
	// Margin is how much later than MoveTime an answer still counts.
	Margin time.Duration `json:"margin_ns,omitempty"`
	// Clock is each player's time for the whole game. Increment is added to it after each move.
	Clock     time.Duration `json:"clock_ns,omitempty"`
	Increment time.Duration `json:"increment_ns,omitempty"`
	// Nodes and Depth ask a search for a fixed amount of work, so that a game is the same on any machine.
	Nodes int `json:"nodes,omitempty"`
	Depth int `json:"depth,omitempty"`
}

// Charge returns what is left on a player's clock after a decision.
// A clock that has run out stays at zero, and gets no increment.
func (l Limits) Charge(clock time.Duration, d *Decision) time.Duration {
	if clock <= d.Took {
		return 0
	}
	return clock - d.Took + l.Increment
}

// Time is what a player knows about time at one decision.
type Time struct {
	// Limit is the most that this decision may take.
	Limit time.Duration `json:"limit_ns"`
	// Left is what remains on the player's clock, and RivalLeft on the opponent's.
	// Both are zero for a player without a clock. If only the opponent has none, RivalLeft is the same as Left.
	Left      time.Duration `json:"left_ns,omitempty"`
	RivalLeft time.Duration `json:"rival_left_ns,omitempty"`
	// Increment is added to the player's clock after this move.
	Increment time.Duration `json:"increment_ns,omitempty"`
	// IncrementGap is how much more than that the opponent gains for a move. It is zero unless there are odds.
	IncrementGap time.Duration `json:"increment_gap_ns,omitempty"`
	// Nodes and Depth, unless they are zero, say how many positions and how many moves ahead to search.
	Nodes int `json:"nodes,omitempty"`
	Depth int `json:"depth,omitempty"`
}
