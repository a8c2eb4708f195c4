package controllers

import (
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	const about = "a plain alpha-beta that counts stones: the champion's baseline"
	AtaxxBots.Register("alphabeta", about, func() Ataxx { return &alphaBetaAtaxx{} })
}

// alphaBetaAtaxx is the next step after greedyAtaxx. It looks one move ahead,
// then two, and so on until its time is up. This is called iterative deepening.
type alphaBetaAtaxx struct {
	deadline time.Time
}

const (
	// ataxxWinValue is the value of a won game. It is more than any lead in stones.
	ataxxWinValue = 1000
	// ataxxInfinity is more than the value of any position.
	ataxxInfinity = 2 * ataxxWinValue
	// ataxxMaxDepth is how many moves the bot looks ahead unless it is asked for another depth.
	ataxxMaxDepth = 50
)

func (bot *alphaBetaAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	bot.deadline = time.Now().Add(bot.thinkingTime(turn.Time))
	maxDepth := ataxxMaxDepth
	if turn.Time.Depth != 0 {
		maxDepth = turn.Time.Depth
	}

	// The best move so far is kept at the front, so each deeper search tries it first.
	moves := turn.Position.Moves(nil)
	for depth := 1; depth <= maxDepth; depth++ {
		bestValue := -ataxxInfinity
		for i, move := range moves {
			next := turn.Position.Play(move)
			value := -bot.search(next, depth-1, -ataxxInfinity, -bestValue)
			if bot.outOfTime() {
				// That search was cut short, so its value cannot be trusted.
				return moves[0]
			}
			if value > bestValue {
				bestValue = value
				moves[0], moves[i] = moves[i], moves[0]
			}
		}
	}
	return moves[0]
}

// search returns the value of a position for the side to move, looking depth
// moves ahead. What one side gains the other loses, so the value of a move is
// minus the value of the position that it leaves.
//
// The side to move is already sure of alpha, and its rival can avoid anything
// from beta up. Once a move reaches beta, the other moves need no search.
func (bot *alphaBetaAtaxx) search(position ataxx.Position, depth, alpha, beta int) int {
	if position.Over() {
		return bot.finalValue(position)
	}
	if depth == 0 {
		return position.Lead(position.Turn)
	}
	// One move from the end, reading the clock or sorting would cost more than it saves.
	if depth > 1 && bot.outOfTime() {
		return position.Lead(position.Turn)
	}

	// Making room for the moves in advance is faster than letting the list grow.
	const roomForMoves = 192
	moves := position.Moves(make([]ataxx.Move, 0, roomForMoves))
	if depth > 1 {
		// Moves that flip many stones go first, because they reach beta soonest.
		slices.SortStableFunc(moves, func(a, b ataxx.Move) int {
			return position.Flips(b).Count() - position.Flips(a).Count()
		})
	}
	for _, move := range moves {
		value := -bot.search(position.Play(move), depth-1, -beta, -alpha)
		alpha = max(alpha, value)
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// finalValue returns the value of a finished game for the side to move.
func (*alphaBetaAtaxx) finalValue(position ataxx.Position) int {
	winner, hasWinner := position.Winner()
	switch {
	case !hasWinner:
		return 0
	case winner == position.Turn:
		return ataxxWinValue
	default:
		return -ataxxWinValue
	}
}

// thinkingTime returns how long to think about this move.
func (*alphaBetaAtaxx) thinkingTime(clock game.Time) time.Duration {
	// The time on the clock is spread over this many moves.
	const movesToCome = 40

	limit := min(clock.Limit, time.Minute)
	if clock.Left <= 0 {
		// This game has no clock.
		return limit
	}
	// The increment arrives only after the move, so the bot never counts on more than it has now.
	increment := min(clock.Increment, clock.Left)
	return min(limit, clock.Left/movesToCome+increment/2)
}

func (bot *alphaBetaAtaxx) outOfTime() bool {
	return time.Now().After(bot.deadline)
}
