package ballfight

import (
	"fmt"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

var careerParts = &gamedef.Career{
	Measures: []gamedef.Measure{
		{
			Name:       "group",
			AtLeast:    func(n int) string { return fmt.Sprintf("pop a group of %d", n) },
			NewCounter: countShots(func(t tally) int { return t.largestGroup }),
		},
		{
			Name:       "gift",
			AtLeast:    func(n int) string { return fmt.Sprintf("let your rival pop a group of %d", n) },
			AtMost:     func(n int) string { return fmt.Sprintf("let your rival pop no group over %d", n) },
			NewCounter: countShots(func(t tally) int { return t.largestGift }),
		},
		{
			Name:       "turns",
			AtLeast:    manyTurnsWords,
			AtMost:     fewTurnsWords,
			NewCounter: countShots(func(t tally) int { return t.turns }),
		},
		{
			Name:       "passes",
			AtLeast:    func(n int) string { return "pass " + gamedef.Times(n) },
			NewCounter: countShots(func(t tally) int { return t.passes }),
		},
	},
	NewPerfect: newPerfect,
	Prove:      prove,
}

func manyTurnsWords(n int) string {
	if n == 1 {
		return "turn the board"
	}
	return "turn the board before " + sprites.Count(n, "shot")
}

func fewTurnsWords(n int) string {
	if n == 0 {
		return "never turn the board"
	}
	return "turn the board before at most " + sprites.Count(n, "shot")
}

// tally sums up a game for the player in one seat.
type tally struct {
	// largestGroup is the most balls that the player has popped with one shot, and largestGift the rival's most.
	largestGroup, largestGift int
	// turns counts the player's shots that popped something after a rotation.
	turns  int
	passes int
}

// shotCounter keeps a tally, and reads one measure from it.
type shotCounter struct {
	seat int
	// balls is how many were on the board before the next step.
	balls int
	tally tally
	read  func(tally) int
}

func countShots(read func(tally) int) func(game.State, int) gamedef.Counter {
	return func(start game.State, seat int) gamedef.Counter {
		return &shotCounter{seat: seat, balls: ballsLeft(start), read: read}
	}
}

func (c *shotCounter) Value() int { return c.read(c.tally) }

func (c *shotCounter) Stepped(state game.State, step []game.Decision) {
	popped := c.balls - ballsLeft(state)
	c.balls -= popped
	for _, decision := range step {
		switch {
		case decision.Seat != c.seat:
			c.tally.largestGift = max(c.tally.largestGift, popped)
		case popped == 0:
			c.tally.passes++
		default:
			c.tally.largestGroup = max(c.tally.largestGroup, popped)
			if rotates(decision.Move) {
				c.tally.turns++
			}
		}
	}
}

func ballsLeft(state game.State) int {
	board := state.(*rules.State).Map().Board
	return board.Balls()
}

func rotates(text string) bool {
	move, _, err := rules.ParseMove(text)
	return err == nil && move.Rotation != rules.None
}
