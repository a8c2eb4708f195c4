package ataxx

// Side is a player, and also its seat.
type Side uint8

// X, also called black, moves first.
const (
	X Side = iota
	O
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) String() string { return "xo"[s&1 : s&1+1] }

// DrawClock is the number of half-moves without a copy that makes a draw.
const DrawClock = 100

// Position is a plain value: Play returns the next one.
type Position struct {
	// Stones holds each Side's stones.
	Stones  [2]Bitboard
	Blocked Bitboard
	Turn    Side
	// HalfMoves counts the moves since the last copy. MoveNumber goes up after O's move.
	HalfMoves, MoveNumber int
}

// Start returns the standard opening position.
func Start() Position {
	corner := func(file, rank int) Bitboard { return SquareAt(file, rank).Bit() }
	return Position{Stones: [2]Bitboard{corner(0, 6) | corner(6, 0), corner(0, 0) | corner(6, 6)}, MoveNumber: 1}
}

// Empty returns the free squares.
func (p Position) Empty() Bitboard { return Board &^ (p.Stones[X] | p.Stones[O] | p.Blocked) }

// Lead is how many more stones a side has than the other.
func (p Position) Lead(side Side) int { return p.Stones[side].Count() - p.Stones[side.Other()].Count() }

func (p Position) canMove(side Side) bool { return p.Stones[side].Grow().Grow()&p.Empty() != 0 }

// playedOut reports whether the game has ended on the board, not by the half-move clock.
func (p Position) playedOut() bool {
	return p.Stones[X] == 0 || p.Stones[O] == 0 || !p.canMove(X) && !p.canMove(O)
}

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.playedOut() || p.HalfMoves >= DrawClock }

// Winner returns who has won a game that is over, or false for a draw.
func (p Position) Winner() (Side, bool) {
	if p.Lead(X) > 0 {
		return X, p.playedOut()
	}
	return O, p.playedOut() && p.Lead(O) > 0
}

// Moves appends the legal moves to list: only Pass if that is forced, and none once the game is over.
func (p Position) Moves(list []Move) []Move {
	if p.Over() {
		return list
	}
	if !p.canMove(p.Turn) {
		return append(list, Pass())
	}
	own, empty := p.Stones[p.Turn], p.Empty()
	for to := range (own.Grow() & empty).Squares() {
		list = append(list, Move{to, to})
	}
	for from := range own.Squares() {
		for to := range (from.Far() & empty).Squares() {
			list = append(list, Move{from, to})
		}
	}
	return list
}

// Flips returns the stones that a move would turn.
func (p Position) Flips(m Move) Bitboard { return m.To.Near() & p.Stones[p.Turn.Other()] }

// Play returns the position after a legal move.
func (p Position) Play(m Move) Position {
	p.HalfMoves++
	if m != Pass() {
		flips := p.Flips(m)
		p.Stones[p.Turn] ^= m.From.Bit() | m.To.Bit() | flips
		p.Stones[p.Turn.Other()] ^= flips
		if !m.IsJump() {
			p.HalfMoves = 0
		}
	}
	p.MoveNumber += int(p.Turn)
	p.Turn = p.Turn.Other()
	return p
}
