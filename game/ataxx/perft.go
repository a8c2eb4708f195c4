package ataxx

// moveBufferSize is room for the moves of a position, so that listing them allocates no memory.
const moveBufferSize = 256

// Perft counts the positions that lie depth moves ahead. Programmers compare such
// counts to check that a move generator is right, and time them to see how fast it is.
func (p Position) Perft(depth int) uint64 {
	if depth == 0 {
		return 1
	}
	// Nearly all the work is in the last two moves. They are counted without being played,
	// unless the first is a pass, or the half-move clock could end the game between them.
	if depth == 2 && p.HalfMoves+1 < DrawClock && !p.Over() && p.canMove(p.Turn) {
		return countReplies(p.Stones[p.Turn], p.Stones[p.Turn.Other()], p.Empty())
	}
	var buffer [moveBufferSize]Move
	moves := p.Moves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var total uint64
	for _, m := range moves {
		total += p.Play(m).Perft(depth - 1)
	}
	return total
}

// countReplies adds up how many replies the rival has to each move of the player to move.
//
// A move changes few squares, so the rival's jumps are counted once and then corrected for
// each move. For speed this is one function, and its loops go over a set of squares by hand:
// First gives the lowest square, and set &= set-1 removes it.
func countReplies(own, rival, empty Bitboard) uint64 {
	jumpsBefore := countJumps(rival, empty)
	total := 0
	for targets := own.Grow().Grow() & empty; targets != 0; targets &= targets - 1 {
		to := targets.First()
		flips := to.Near() & rival
		// Here ^ removes squares, because they are known to be in the set.
		rivalAfter := rival ^ flips
		emptyAfter := empty ^ to.Bit()
		if rivalAfter == 0 {
			// The rival has lost its last stone, so the game is over.
			continue
		}

		// The rival loses the jumps of its flipped stones, and the jumps to the square that is now taken.
		jumps := jumpsBefore - countJumps(flips, empty) - (to.Far() & rivalAfter).Count()
		rivalReach := rivalAfter.Grow()
		replies := jumps + (rivalReach & emptyAfter).Count()

		// There is one copy to this square if any stone is next to it.
		if to.Near()&own != 0 {
			total += replies
			if replies == 0 {
				// The rival's one reply is a pass, provided that the game goes on.
				ownAfter := own | flips | to.Bit()
				if ownAfter.Grow().Grow()&emptyAfter != 0 {
					total++
				}
			}
		}

		// A jump also frees its source, to which the rival may be able to jump or copy.
		for sources := to.Far() & own; sources != 0; sources &= sources - 1 {
			from := sources.First()
			jumpsToSource := (from.Far() & rivalAfter).Count()
			// This is the source's bit of the set: 1 if the rival can copy there, else 0.
			copiesToSource := int(rivalReach>>(from%bitboardBits)) & 1
			// The stone could jump back, so the game goes on, and the rival has at least a pass.
			total += max(1, replies+jumpsToSource+copiesToSource)
		}
	}
	return uint64(total)
}

// countJumps counts the jumps that some stones can make to some empty squares.
func countJumps(stones, empty Bitboard) int {
	jumps := 0
	for ; stones != 0; stones &= stones - 1 {
		jumps += (stones.First().Far() & empty).Count()
	}
	return jumps
}
