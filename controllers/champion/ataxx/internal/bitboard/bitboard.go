// Package bitboard holds the bit trick that the network and the policy share.
package bitboard

import "github.com/botcade/botcade/game/ataxx"

// OneIfAny returns 1 if a set has any square of the board, and 0 if it is empty.
//
// An if statement would be slower, because the processor often guesses this branch wrongly.
// No square uses the top bit, so negating a set turns that bit on unless the set is empty.
func OneIfAny(squares ataxx.Bitboard) int {
	const topBit = 63
	return int(-squares >> topBit)
}
