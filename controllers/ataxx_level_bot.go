package controllers

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// ataxxTemperament is how one of the levels below the champion thinks, and where it goes wrong.
// Values are in hundredths of a stone.
type ataxxTemperament struct {
	about string
	// depth is how many half-moves it looks ahead. It never reads the clock, so it is as strong on any machine.
	depth int
	// missedJumps is the percentage of squares that it does not think of jumping to.
	missedJumps int
	// missedThreats is the percentage of squares where it does not see that the rival could jump in.
	missedThreats int
	// whim is the most that it overrates a square by.
	whim int
	// greed is what it adds for each stone that its move flips.
	greed int
	// caution is what it takes off for each stone that stands next to a free square.
	caution int
	// restlessness is what it adds for a jump. Beginners jump where a copy would do.
	restlessness int
}

// ataxxTemperaments are level1 to level7. Each is meant to score about 80% against the one before.
var ataxxTemperaments = []ataxxTemperament{
	{about: "hops about, and overlooks most captures", depth: 1, missedJumps: 70, whim: 800, restlessness: 170},
	{about: "takes the captures that it notices", depth: 1, missedJumps: 65, whim: 650, greed: 30, restlessness: 70},
	{about: "grabs big captures, whatever the reply", depth: 1, missedJumps: 20, whim: 260, greed: 20, caution: 10},
	{about: "thinks of the reply, but misses jumps", depth: 2, missedJumps: 20, missedThreats: 45, whim: 280},
	{about: "seldom leaves a hole open", depth: 2, missedThreats: 15, whim: 170, caution: 20},
	{about: "plans an answer to the reply", depth: 3, missedThreats: 10, whim: 210, caution: 20},
	{about: "looks two whole moves ahead", depth: 4, missedThreats: 10, whim: 150, caution: 30},
}

func init() {
	for i, temperament := range ataxxTemperaments {
		name := fmt.Sprintf("level%d", i+1)
		AtaxxBots.Register(name, temperament.about, func() Ataxx { return temperament })
	}
}

const (
	// ataxxStoneValue is the value of one stone to a level.
	ataxxStoneValue = 100
	// ataxxLevelWin is the value of a won game. It is more than all the stones are worth.
	ataxxLevelWin = 1000 * ataxxStoneValue
	// ataxxLevelInfinity is more than the value of any move.
	ataxxLevelInfinity = 2 * ataxxLevelWin
)

// MakeMove plays the move that looks best to this temperament. Its lapses are drawn once for the turn, square by
// square: like a person, it fails to look at a part of the board, and reasons soundly about the rest.
func (t ataxxTemperament) MakeMove(turn *ataxx.Turn) ataxx.Move {
	position := turn.Position
	rng := game.NewRand(turn.Seed)
	search := ataxxLevelSearch{caution: t.caution}
	search.unseen[position.Turn] = someAtaxxSquares(rng, t.missedJumps)
	search.unseen[position.Turn.Other()] = someAtaxxSquares(rng, t.missedThreats)
	liking := map[ataxx.Square]int{}
	for square := range position.Empty().Squares() {
		liking[square] = rng.IntN(t.whim + 1)
	}

	moves := search.seenMoves(position, nil)
	position.SortByGain(moves)
	var bestMove ataxx.Move
	bestValue := -ataxxLevelInfinity
	for _, move := range moves {
		bias := liking[move.To] + t.greed*position.Flips(move).Count()
		if move.IsJump() {
			bias += t.restlessness
		}
		valueToBeat := bestValue - bias
		value := -search.value(position.Play(move), t.depth-1, -ataxxLevelInfinity, -valueToBeat)
		if value > valueToBeat {
			bestMove = move
			bestValue = value + bias
		}
	}
	return bestMove
}

// someAtaxxSquares draws about a percentage of the squares.
func someAtaxxSquares(rng *rand.Rand, percentage int) ataxx.Bitboard {
	const all = 100
	var squares ataxx.Bitboard
	for square := range ataxx.Board.Squares() {
		if rng.IntN(all) < percentage {
			squares |= square.Bit()
		}
	}
	return squares
}

// ataxxLevelSearch is an alpha-beta search with blind spots. ataxx_alphabeta.go explains the method.
type ataxxLevelSearch struct {
	// unseen holds, for each side, the squares to which its jumps are overlooked.
	unseen  [2]ataxx.Bitboard
	caution int
}

// seenMoves appends the legal moves that the level thinks of to an empty list.
func (s *ataxxLevelSearch) seenMoves(position ataxx.Position, list []ataxx.Move) []ataxx.Move {
	moves := position.Moves(list)
	isUnseen := func(move ataxx.Move) bool { return move.IsJump() && s.unseen[position.Turn].Has(move.To) }
	// Copies are listed first. A player who has none looks harder, and finds every jump.
	if moves[0].IsJump() {
		return moves
	}
	return slices.DeleteFunc(moves, isUnseen)
}

// value returns the value of a position for the side to move.
func (s *ataxxLevelSearch) value(position ataxx.Position, depth, alpha, beta int) int {
	if position.Over() {
		return s.finalValue(position)
	}
	if depth == 0 {
		return s.estimate(position)
	}
	const roomForMoves = 192
	moves := s.seenMoves(position, make([]ataxx.Move, 0, roomForMoves))
	if depth > 1 {
		position.SortByGain(moves)
	}
	for _, move := range moves {
		alpha = max(alpha, -s.value(position.Play(move), depth-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// estimate counts the stones, but trusts those less that could still be flipped.
func (s *ataxxLevelSearch) estimate(position ataxx.Position) int {
	me := position.Turn
	exposed := position.Empty().Grow()
	mine := position.Stones[me] & exposed
	theirs := position.Stones[me.Other()] & exposed
	return ataxxStoneValue*position.Lead(me) - s.caution*(mine.Count()-theirs.Count())
}

// finalValue returns the value of a finished game for the side to move. The stones still count, so that a level
// that sees its defeat plays on sensibly.
func (*ataxxLevelSearch) finalValue(position ataxx.Position) int {
	winner, hasWinner := position.Winner()
	stones := ataxxStoneValue * position.Lead(position.Turn)
	switch {
	case !hasWinner:
		return 0
	case winner == position.Turn:
		return stones + ataxxLevelWin
	default:
		return stones - ataxxLevelWin
	}
}
