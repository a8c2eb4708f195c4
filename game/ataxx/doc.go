// Package ataxx holds the rules of Ataxx and the texts that go with it: FEN for
// a position, PGN for a game, and the UAI protocol that Ataxx engines speak.
//
// Two players, x and o, take turns on a board of 7×7 squares. A move either
// copies a stone to a free neighbouring square, or jumps it to a free square two
// away. The enemy stones next to where it arrives change colour. When the game
// ends, the player with more stones wins.
//
// If you are writing a bot, begin with [Position]. At each move you get a [Turn]
// that holds one, and answer with a [Move]. [Position.Moves] lists the legal
// moves, [Position.Play] tries one out, and [Position.Lead] says who is ahead.
// A position keeps its stones as [Bitboard] sets, which a first bot can ignore.
//
// [Start] and [ParseFEN] give you a position to experiment with.
package ataxx
