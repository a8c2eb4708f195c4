package controllers

import (
	"math"
	"slices"
	"time"

	champion "github.com/botcade/botcade/controllers/champion/ballfight"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	const about = "a plain alpha-beta over the ten largest groups: the champion's baseline"
	BallFightBots.Register("alphabeta", about, func() BallFight { return &alphaBetaBallFight{} })
}

// alphaBetaBallFight is the next step after greedyBallFight. It looks one reply
// ahead, then two, and so on until its time is up. This is called iterative deepening.
type alphaBetaBallFight struct {
	deadline time.Time
	// groupsAtDepth has a list for each depth. Using them again is faster than making new ones.
	groupsAtDepth [ballFightDepths][]ballfight.Group
}

const (
	// ballFightInfinity is more than the value of any board.
	ballFightInfinity = math.MaxInt32
	// ballFightDepths is the most moves that the bot looks ahead, its own first move included.
	ballFightDepths = 32
	// ballFightGroupsTried is how many groups of each board the bot tries. Small groups seldom matter.
	ballFightGroupsTried = 10
)

func (bot *alphaBetaBallFight) Move(turn *ballfight.Turn) ballfight.Move {
	bot.deadline = time.Now().Add(champion.ThinkingTime(turn.Time.Limit))

	// The best group so far is kept at the front, so each deeper search tries it first.
	groups := bot.largestGroups(&turn.Board, 0)
	if len(groups) == 0 {
		return ballfight.Pass()
	}
	// Each move pops at least one ball, so there are no more moves to come than balls.
	depthLimit := min(ballFightDepths, turn.Board.Balls())
	for depth := 1; depth < depthLimit; depth++ {
		bestValue := -ballFightInfinity
		for i, group := range groups {
			next, points := turn.Board.After(group.Move)
			value := points - bot.search(&next, depth, -ballFightInfinity, points-bestValue)
			if bot.outOfTime() {
				// That search was cut short, so its value cannot be trusted.
				return groups[0].Move
			}
			if value > bestValue {
				bestValue = value
				groups[0], groups[i] = groups[i], groups[0]
			}
		}
	}
	return groups[0].Move
}

// search returns how many more points the side to move wins than its rival in
// the next depth moves. So the value of a move is its points, minus the value
// of the board that it leaves.
//
// The side to move is already sure of alpha, and its rival can avoid anything
// from beta up. Once a move reaches beta, the other moves need no search.
func (bot *alphaBetaBallFight) search(board *ballfight.Board, depth, alpha, beta int) int {
	groups := bot.largestGroups(board, depth)
	if len(groups) == 0 {
		return 0
	}
	if depth == 1 || bot.outOfTime() {
		return groups[0].Points()
	}
	for _, group := range groups {
		next, points := board.After(group.Move)
		value := points - bot.search(&next, depth-1, points-beta, points-alpha)
		alpha = max(alpha, value)
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// largestGroups returns the groups that are worth trying, the largest first.
// The next call with the same depth overwrites them.
func (bot *alphaBetaBallFight) largestGroups(board *ballfight.Board, depth int) []ballfight.Group {
	all := board.Moves(bot.groupsAtDepth[depth][:0])
	bot.groupsAtDepth[depth] = all

	// This is an insertion sort that keeps only the first few places. Its result
	// grows at the front of the same list, over groups that have been read already.
	largest := all[:0]
	for _, group := range all {
		place := len(largest)
		for place > 0 && largest[place-1].Size < group.Size {
			place--
		}
		if place == ballFightGroupsTried {
			continue
		}
		if len(largest) == ballFightGroupsTried {
			// The smallest group makes room.
			largest = largest[:len(largest)-1]
		}
		largest = slices.Insert(largest, place, group)
	}
	return largest
}

func (bot *alphaBetaBallFight) outOfTime() bool {
	return time.Now().After(bot.deadline)
}
