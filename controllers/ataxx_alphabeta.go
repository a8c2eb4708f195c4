package controllers

import (
	"cmp"
	"slices"
	"time"

	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	AtaxxBots.Register("alphabeta", "a plain alpha-beta that counts stones: the champion's baseline", func() Ataxx { return &stoneCounter{} })
}

// stoneCounter is the next step after greedy: it looks one move deeper until its time is up.
type stoneCounter struct{ deadline time.Time }

const wipeOut = 1000

func (s *stoneCounter) MakeMove(turn *ataxx.Turn) ataxx.Move {
	think := turn.Time.Limit
	if turn.Time.Left > 0 {
		think = min(think, turn.Time.Left/40+min(turn.Time.Left, turn.Time.Increment)/2)
	}
	s.deadline = time.Now().Add(min(think, time.Minute))
	moves := turn.Position.Moves(nil)
	for depth := 1; depth <= cmp.Or(turn.Time.Depth, 50); depth++ {
		alpha := -2 * wipeOut
		for i, m := range moves {
			value := -s.value(turn.Position.Play(m), depth-1, -2*wipeOut, -alpha)
			if time.Now().After(s.deadline) {
				return moves[0]
			}
			if value > alpha {
				alpha, moves[0], moves[i] = value, m, moves[0]
			}
		}
	}
	return moves[0]
}

func (s *stoneCounter) value(p ataxx.Position, depth, alpha, beta int) int {
	if p.Over() {
		if _, decided := p.Winner(); !decided {
			return 0
		}
		return wipeOut * cmp.Compare(p.Lead(p.Turn), 0)
	}
	if depth == 0 || depth > 1 && time.Now().After(s.deadline) {
		return p.Lead(p.Turn)
	}
	moves := p.Moves(make([]ataxx.Move, 0, 192))
	if depth > 1 {
		slices.SortStableFunc(moves, func(a, b ataxx.Move) int { return p.Flips(b).Count() - p.Flips(a).Count() })
	}
	for _, m := range moves {
		if alpha = max(alpha, -s.value(p.Play(m), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}
