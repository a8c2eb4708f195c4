package ataxx

// Side is a player. Its number is also the player's seat.
type Side uint8

// X, also called black, moves first. O is also called white.
const (
	X Side = iota
	O
)

// Other returns the opponent.
func (s Side) Other() Side {
	// Flipping the lowest bit turns 0 into 1, and 1 into 0.
	return s ^ 1
}

// String returns "x" or "o".
func (s Side) String() string {
	if s%2 == X {
		return "x"
	}
	return "o"
}
