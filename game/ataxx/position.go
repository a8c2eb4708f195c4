package ataxx

import "slices"

// RulesVersion changes when the same moves would give another game.
const RulesVersion = 1

// DrawClock is the number of half-moves without a copy that makes a draw.
// A half-move is one move of one player.
const DrawClock = 100

// Position is the board at one moment. It is a plain value: Play returns the
// next position and leaves this one as it is, so a search has nothing to undo.
type Position struct {
	// Stones holds each Side's stones.
	Stones [2]Bitboard
	// Blocked holds the squares that no stone may enter.
	Blocked Bitboard
	// Turn is the side to move.
	Turn Side
	// HalfMoves counts the moves since the last copy. MoveNumber goes up after O's move.
	HalfMoves, MoveNumber int
}

// Start returns the standard opening position, in which each side has two opposite corners.
func Start() Position {
	const last = Size - 1
	p := Position{MoveNumber: 1}
	p.Stones[X] = SquareAt(0, last).Bit() | SquareAt(last, 0).Bit()
	p.Stones[O] = SquareAt(0, 0).Bit() | SquareAt(last, last).Bit()
	return p
}

// Empty returns the free squares.
func (p Position) Empty() Bitboard {
	return Board &^ (p.Stones[X] | p.Stones[O] | p.Blocked)
}

// Lead is how many more stones a side has than the other.
func (p Position) Lead(side Side) int {
	return p.Stones[side].Count() - p.Stones[side.Other()].Count()
}

// canMove reports whether there is a free square within two steps of a side's stones.
func (p Position) canMove(side Side) bool {
	return p.Stones[side].Grow().Grow()&p.Empty() != 0
}

// playedOut reports whether the game has ended on the board, and not merely by the half-move clock.
func (p Position) playedOut() bool {
	if p.Stones[X] == 0 || p.Stones[O] == 0 {
		return true
	}
	return !p.canMove(X) && !p.canMove(O)
}

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.playedOut() || p.HalfMoves >= DrawClock }

// Winner returns who has won a game that is over, or false for a draw.
func (p Position) Winner() (Side, bool) {
	leader := O
	if p.Lead(X) > 0 {
		leader = X
	}
	// A game that ends by the half-move clock is a draw, whoever leads.
	decided := p.playedOut() && p.Lead(leader) > 0
	return leader, decided
}

// Moves appends the legal moves to list, which may be nil. The only move is Pass
// if the player has no other, and there is none once the game is over.
func (p Position) Moves(list []Move) []Move {
	if p.Over() {
		return list
	}
	if !p.canMove(p.Turn) {
		return append(list, Pass())
	}
	own := p.Stones[p.Turn]
	empty := p.Empty()

	// It makes no difference which stone is copied, so each target is listed once.
	copyTargets := own.Grow() & empty
	for to := range copyTargets.Squares() {
		list = append(list, Move{From: to, To: to})
	}
	for from := range own.Squares() {
		jumpTargets := from.Far() & empty
		for to := range jumpTargets.Squares() {
			list = append(list, Move{From: from, To: to})
		}
	}
	return list
}

// Flips returns the opponent's stones that a move would capture.
func (p Position) Flips(m Move) Bitboard { return m.To.Near() & p.Stones[p.Turn.Other()] }

// SortByGain puts the moves that add most to the lead first, which lets a search skip more of the others.
// Moves that add as much keep their order.
func (p Position) SortByGain(moves []Move) {
	gain := func(m Move) int {
		// A flip counts twice: one stone more for the mover, and one less for the opponent.
		fromFlips := 2 * p.Flips(m).Count()
		if m.IsJump() {
			return fromFlips
		}
		return fromFlips + 1
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return gain(b) - gain(a) })
}

// Play returns the position after a legal move.
func (p Position) Play(m Move) Position {
	p.HalfMoves++
	if m != Pass() {
		// The operator ^= adds the squares that a set lacks, and removes those that it has. So a jump
		// leaves From and arrives on To. In a copy those are the same square, which is only added.
		flips := p.Flips(m)
		p.Stones[p.Turn] ^= m.From.Bit() | m.To.Bit() | flips
		p.Stones[p.Turn.Other()] ^= flips
		if !m.IsJump() {
			p.HalfMoves = 0
		}
	}
	// X is 0 and O is 1, so this counts O's moves without a branch, which would slow a search.
	p.MoveNumber += int(p.Turn)
	p.Turn = p.Turn.Other()
	return p
}
