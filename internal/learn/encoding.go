// Package learn is botcade's end of the Python package: it plays games for a learner, and shows them as arrays.
// docs/learning.md describes the arrays and the messages.
package learn

import "github.com/botcade/botcade/game"

// Encoding says how one game looks to a learner.
type Encoding struct {
	// New makes the encoder of one player in one game, from that player's first view.
	New func(first game.View) Encoder
	// Read parses all that a newly started program is sent for one decision. The options are those of game.Setup.
	Read func(text string, options map[string]string) (game.View, error)
	// RewardsWin makes the reward 1, 0 or -1 at the end of the game. Otherwise it is the points of each step.
	RewardsWin bool
}

// Encoder turns views into arrays, and actions into moves. It sees nothing but views, so a policy gets the same
// arrays in a contest as in training.
type Encoder interface {
	Layout() Layout
	// Observe fills in an observation that is all zero.
	Observe(view game.View, o *Observation)
	// Move returns the move of an action, legal or not. The action must be below the layout's Actions.
	Move(action int) string
}

// Layout is the size of a game's arrays.
type Layout struct {
	// Shape is the number of planes, rows and columns.
	Shape [3]int `json:"shape"`
	// Dense is how many cells, from the first, are always sent. Of the others, only those that are set are sent.
	Dense   int `json:"dense"`
	Actions int `json:"actions"`
	// Pass is the action that does nothing.
	Pass int `json:"pass"`
	// High is the largest value that a cell can have.
	High int `json:"high"`
}

func (l Layout) cells() int { return l.Shape[0] * l.Shape[1] * l.Shape[2] }

// Observation is what a learner sees at one decision.
type Observation struct {
	// Dense has the first cells of the array. Mask has a 1 for each legal action.
	Dense, Mask []uint8
	// Sparse has the later cells that are not zero, each at most once.
	Sparse []Cell
}

// Cell is one value of an array. Index counts through the planes, row by row.
type Cell struct {
	Index int
	Value uint8
}

func newObservation(layout Layout) *Observation {
	return &Observation{Dense: make([]uint8, layout.Dense), Mask: make([]uint8, layout.Actions)}
}

// Set gives a value to a cell after the dense ones.
func (o *Observation) Set(index, value int) {
	o.Sparse = append(o.Sparse, Cell{Index: index, Value: uint8(value)})
}

func (o *Observation) clear() {
	clear(o.Dense)
	clear(o.Mask)
	o.Sparse = o.Sparse[:0]
}
