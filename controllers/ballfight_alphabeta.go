package controllers

import (
	"math"
	"slices"
	"time"

	champion "github.com/botcade/botcade/controllers/champion/ballfight"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	BallFightBots.Register("alphabeta", "a plain alpha-beta over the ten largest groups: the champion's baseline", func() BallFight { return &tenLargest{} })
}

// tenLargest is the next step after greedy: it looks one move deeper until its time is up.
type tenLargest struct {
	deadline time.Time
	// lists has room for the moves at each depth.
	lists [32][]ballfight.Group
}

const unbounded = math.MaxInt32

func (s *tenLargest) Move(turn *ballfight.Turn) ballfight.Move {
	s.deadline = time.Now().Add(champion.ThinkingTime(turn.Time.Limit))
	groups := s.largest(&turn.Board, 0)
	if len(groups) == 0 {
		return ballfight.Pass()
	}
	for depth := 1; depth < min(len(s.lists), turn.Board.Balls()); depth++ {
		alpha := -unbounded
		for i, group := range groups {
			next, points := turn.Board.After(group.Move)
			value := points - s.value(&next, depth, -unbounded, points-alpha)
			if time.Now().After(s.deadline) {
				return groups[0].Move
			}
			if value > alpha {
				alpha, groups[0], groups[i] = value, group, groups[0]
			}
		}
	}
	return groups[0].Move
}

// value is how many more points the side to move wins than its rival, in depth moves.
func (s *tenLargest) value(board *ballfight.Board, depth, alpha, beta int) int {
	groups := s.largest(board, depth)
	if len(groups) == 0 {
		return 0
	}
	if depth == 1 || time.Now().After(s.deadline) {
		return groups[0].Points()
	}
	for _, group := range groups {
		next, points := board.After(group.Move)
		if alpha = max(alpha, points-s.value(&next, depth-1, points-beta, points-alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

func (s *tenLargest) largest(board *ballfight.Board, depth int) []ballfight.Group {
	const width = 10
	s.lists[depth] = board.Moves(s.lists[depth][:0])
	// The largest are kept in order at the front, in one pass.
	best := s.lists[depth][:0]
	for _, group := range s.lists[depth] {
		at := len(best)
		for at > 0 && best[at-1].Size < group.Size {
			at--
		}
		if at < width {
			best = slices.Insert(best[:min(len(best), width-1)], at, group)
		}
	}
	return best
}
