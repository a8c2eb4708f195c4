package ataxx

import (
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

var career = &gamedef.Career{
	Measures: []gamedef.Measure{
		{
			Name:       "copies",
			AtLeast:    func(n int) string { return "copy " + gamedef.Times(n) },
			NewCounter: newCounter(func(t *tally) int { return t.copies }),
		},
		{
			Name:       "jumps",
			AtLeast:    func(n int) string { return "jump " + gamedef.Times(n) },
			AtMost:     fewJumpsWords,
			NewCounter: newCounter(func(t *tally) int { return t.jumps }),
		},
		{
			Name:       "flips",
			AtLeast:    func(n int) string { return "flip " + sprites.Count(n, "stone") },
			NewCounter: newCounter(func(t *tally) int { return t.flips }),
		},
		{
			Name:       "best-flip",
			AtLeast:    func(n int) string { return "flip " + sprites.Count(n, "stone") + " in one move" },
			NewCounter: newCounter(func(t *tally) int { return t.bestFlip }),
		},
		{
			Name:       "lost",
			AtMost:     fewLostWords,
			NewCounter: newCounter(func(t *tally) int { return t.lost }),
		},
	},
	WipesOut:   true,
	NewPerfect: newPerfect,
	Prove:      prove,
}

// tally counts what one side has done in a game. Its value is one of those counts.
type tally struct {
	side     rules.Side
	position rules.Position
	read     func(t *tally) int

	copies, jumps int
	// flips are all the stones that the side has taken, and bestFlip is the most in one move.
	flips, bestFlip int
	// lost are the stones that the rival has taken.
	lost int
}

func newCounter(read func(t *tally) int) func(game.State, int) gamedef.Counter {
	return func(start game.State, seat int) gamedef.Counter {
		return &tally{side: rules.Side(seat), position: start.(*rules.State).Position(), read: read}
	}
}

func (t *tally) Value() int { return t.read(t) }

// Stepped compares the boards, so a pass or a fault counts as nothing.
func (t *tally) Stepped(state game.State, _ []game.Decision) {
	before := t.position
	after := state.(*rules.State).Position()
	t.position = after

	mine, theirs := t.side, t.side.Other()
	flipped := (before.Stones[theirs] & after.Stones[mine]).Count()
	t.flips += flipped
	t.bestFlip = max(t.bestFlip, flipped)
	t.lost += (before.Stones[mine] & after.Stones[theirs]).Count()

	hasLeft := before.Stones[mine]&after.Empty() != 0
	hasLanded := before.Empty()&after.Stones[mine] != 0
	if hasLeft {
		t.jumps++
	} else if hasLanded {
		t.copies++
	}
}

func fewJumpsWords(n int) string {
	if n == 0 {
		return "never jump"
	}
	return "jump at most " + gamedef.Times(n)
}

func fewLostWords(n int) string {
	if n == 0 {
		return "lose no stone"
	}
	return "lose at most " + sprites.Count(n, "stone")
}
