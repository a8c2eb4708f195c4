package controllers

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	for i, level := range ballFightLevels {
		BallFightBots.Register(fmt.Sprintf("level%d", i+1), level.about, func() BallFight { return level })
	}
	BallFightBots.Register("level8", "the champion", func() BallFight { return BallFightBots.New("champion") })
}

// levelBallFight is a rival with a person's weaknesses. It overlooks groups, forgets to turn the board, and
// misjudges sizes. Its work is fixed and its chances come from the turn's seed, so it plays alike on every machine.
type levelBallFight struct {
	about string
	// glances is how many balls it looks at in each rotation. With 0 it sees the whole board.
	glances int
	// turnPercent is how often it thinks of turning the board.
	turnPercent int
	// blurPercent is by how much it may misjudge a group's points.
	blurPercent int
	// carePercent is how often it asks what a move leaves behind.
	carePercent int
	// foresight is how many further moves it then looks at.
	foresight int
	// choices is how many of the largest groups it then weighs up, on each board.
	choices int
}

// ballFightLevels holds level1 to level7. The champion is level8.
var ballFightLevels = []levelBallFight{
	{
		about:   "glances at a few balls, and never turns the board",
		glances: 3,
	},
	{
		about:       "looks around a little more, and seldom turns the board",
		glances:     4,
		turnPercent: 12,
	},
	{
		about:       "finds most big groups, and sometimes turns the board",
		glances:     6,
		turnPercent: 25,
		blurPercent: 30,
	},
	{
		about:       "takes what looks largest, but often forgets to turn the board",
		glances:     9,
		turnPercent: 50,
		blurPercent: 30,
	},
	{
		about:       "loves the largest group, and seldom asks what it leaves",
		glances:     20,
		turnPercent: 65,
		blurPercent: 25,
		carePercent: 10,
		foresight:   1,
		choices:     3,
	},
	{
		about:       "often minds the reply, but misjudges close calls",
		turnPercent: 85,
		blurPercent: 15,
		carePercent: 35,
		foresight:   1,
		choices:     4,
	},
	{
		about:       "plans two moves ahead, unless it is in a hurry",
		turnPercent: 100,
		blurPercent: 10,
		carePercent: 68,
		foresight:   2,
		choices:     4,
	},
}

func (level levelBallFight) Move(turn *ballfight.Turn) ballfight.Move {
	rng := game.NewRand(turn.Seed)
	groups := level.notice(&turn.Board, rng)
	foresight := 0
	if rng.IntN(100) < level.carePercent {
		foresight = level.foresight
		groups = largestBallGroups(groups, level.choices)
	}

	bestMove := ballfight.Pass()
	bestValue := math.MinInt
	for _, group := range groups {
		// Values are in hundredths of a point, so that small groups can be misjudged too.
		seemingPercent := 100 - level.blurPercent + rng.IntN(2*level.blurPercent+1)
		value := seemingPercent*group.Points() - 100*level.cost(&turn.Board, group.Move, foresight)
		if value > bestValue {
			bestMove = group.Move
			bestValue = value
		}
	}
	return bestMove
}

// notice returns the groups that the bot sees. It sees at least one, unless there is none.
func (level levelBallFight) notice(board *ballfight.Board, rng *rand.Rand) []ballfight.Group {
	seen := level.glanceAt(board.Groups(ballfight.None, nil), rng)
	// Anybody who is stuck thinks of turning the board.
	if len(seen) == 0 || rng.IntN(100) < level.turnPercent {
		seen = append(seen, level.glanceAt(board.Groups(ballfight.Left, nil), rng)...)
		seen = append(seen, level.glanceAt(board.Groups(ballfight.Right, nil), rng)...)
	}
	return seen
}

// glanceAt looks at a few balls, and returns their groups. So a large group is more likely to catch the eye.
func (level levelBallFight) glanceAt(groups []ballfight.Group, rng *rand.Rand) []ballfight.Group {
	if level.glances == 0 || len(groups) == 0 {
		return groups
	}
	var groupOfBall []ballfight.Group
	for _, group := range groups {
		for range group.Size {
			groupOfBall = append(groupOfBall, group)
		}
	}
	var seen []ballfight.Group
	for range level.glances {
		seen = append(seen, groupOfBall[rng.IntN(len(groupOfBall))])
	}
	return seen
}

// cost returns by how much the other side outscores the mover in so many moves after a move.
func (level levelBallFight) cost(board *ballfight.Board, move ballfight.Move, moves int) int {
	if moves == 0 {
		return 0
	}
	next, _ := board.After(move)
	replies := largestBallGroups(next.Moves(nil), level.choices)
	if len(replies) == 0 {
		return 0
	}
	worst := math.MinInt
	for _, reply := range replies {
		worst = max(worst, reply.Points()-level.cost(&next, reply.Move, moves-1))
	}
	return worst
}

// largestBallGroups sorts groups, the largest first, and returns the first few.
func largestBallGroups(groups []ballfight.Group, count int) []ballfight.Group {
	slices.SortStableFunc(groups, func(a, b ballfight.Group) int { return b.Size - a.Size })
	return groups[:min(count, len(groups))]
}
