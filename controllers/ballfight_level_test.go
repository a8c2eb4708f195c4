package controllers

import (
	"fmt"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// playBallFight plays a random board out, and returns both scores. It fails if a bot passes while it could pop.
func playBallFight(t *testing.T, options ballfight.Options, seed int64, names ...string) []int {
	t.Helper()
	state := ballfight.New(ballfight.RandomMap(options, seed), options, seed)
	bots := []BallFight{BallFightBots.New(names[0]), BallFightBots.New(names[1])}
	for !state.Over() {
		seat := state.ToMove()
		// The turn has no time at all, which must make no difference to a level.
		turn := state.View(seat, game.Time{}).(ballfight.View).Turn
		move := bots[seat].Move(turn)
		if _, points := turn.Board.After(move); points == 0 && len(turn.Board.Moves(nil)) > 0 {
			t.Fatalf("%s plays %v, which pops nothing, on seed %d with %+v", names[seat], move, seed, options)
		}
		state.Step([]game.Decision{{Seat: seat, Move: move.String()}})
	}
	return state.Scores()
}

// Stages, daily challenges and the measured figures all count on this play.
func TestBallFightLevelsKeepTheirPlay(t *testing.T) {
	options := ballfight.Options{Width: 12, Height: 11, Types: 4}
	// These are the scores of a level against itself, on seeds 1, 2 and 3.
	want := map[string][]int{
		"level1": {313, 261, 348, 316, 207, 541},
		"level2": {382, 350, 300, 382, 390, 324},
		"level3": {367, 365, 513, 247, 355, 479},
		"level4": {306, 228, 399, 355, 310, 362},
		"level5": {337, 581, 364, 322, 480, 422},
		"level6": {392, 428, 410, 290, 475, 315},
		"level7": {369, 377, 354, 330, 487, 295},
	}
	for name, scores := range want {
		var got []int
		for seed := range int64(3) {
			got = append(got, playBallFight(t, options, seed+1, name, name)...)
		}
		if !slices.Equal(got, scores) {
			t.Errorf("%s scores %v, want %v", name, got, scores)
		}
	}
}

func TestBallFightLevelsPopWheneverTheyCan(t *testing.T) {
	for _, options := range []ballfight.Options{
		{Width: 1, Height: 1, Types: 1},
		{Width: 20, Height: 1, Types: 255},
		{Width: 7, Height: 6, Types: 5, MinGroup: 2},
		{Width: 7, Height: 6, Types: 3, MinGroup: 4},
	} {
		for i := range ballFightLevels {
			name := fmt.Sprintf("level%d", i+1)
			for seed := range int64(5) {
				playBallFight(t, options, seed, name, name)
			}
		}
	}
}

// BenchmarkBallFightLevel7 times the most work that a level does for a move.
func BenchmarkBallFightLevel7(b *testing.B) {
	options := ballfight.Options{Width: ballfight.MaxSide, Height: ballfight.MaxSide, Types: 8}
	turn := &ballfight.Turn{Board: ballfight.RandomMap(options, 1).Board}
	level := ballFightLevels[6]
	level.carePercent = 100
	for b.Loop() {
		level.Move(turn)
	}
}
