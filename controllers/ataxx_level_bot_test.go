package controllers

import (
	"fmt"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// playAtaxxLevel lets a level play both sides for some half-moves at most. It fails at an illegal move.
func playAtaxxLevel(t *testing.T, name, fen string, seed int64, halfMoves int) ataxx.Position {
	t.Helper()
	position, err := ataxx.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	level := AtaxxBots.New(name)
	for step := 0; step < halfMoves && !position.Over(); step++ {
		// The turn has no time at all, which must make no difference to a level.
		move := level.MakeMove(&ataxx.Turn{Position: position, Seed: game.SeatSeed(seed, step)})
		if !slices.Contains(position.Moves(nil), move) {
			t.Fatalf("%s plays %v, which is illegal in %v", name, move, position)
		}
		position = position.Play(move)
	}
	return position
}

// Stages, daily challenges and the measured figures all count on this play.
func TestAtaxxLevelsKeepTheirPlay(t *testing.T) {
	want := map[string]string{
		"level1": "x6/7/7/7/1x3x1/2x2x1/7 o 4 5",
		"level2": "2x4/1xx4/1xx4/2x4/1x5/xx4x/xx3x1 o 0 8",
		"level3": "5oo/2ooxoo/2ooxxx/1xxxxox/1xxxx2/1oox3/x5x x 1 21",
		"level4": "ooxxxoo/ooxxxxx/xoxxxxo/3oox1/o2o3/oo4o/o4oo x 1 21",
		"level5": "oxx4/oo3x1/xx3x1/xx5/xo2ox1/xooooxx/xo2oxx x 0 21",
		"level6": "x5o/5o1/3ooxx/3xxoo/3xxoo/3xxo1/2xxooo x 0 21",
		"level7": "xx4x/oo3x1/oo2o1o/2ox3/3xx2/3oo2/o3oox x 7 21",
	}
	for name, fen := range want {
		if got := playAtaxxLevel(t, name, ataxx.Start().String(), 1, 40); got.String() != fen {
			t.Errorf("%s reaches %v, want %s", name, got, fen)
		}
	}
}

func TestAtaxxLevelsFindALegalMoveInTightSpots(t *testing.T) {
	for _, fen := range []string{
		// Only a jump, only a pass, and a draw by the clock that is one move away.
		"x-1----/-------/-------/-------/-------/-------/-----1o x 0 1",
		"x------/-------/-------/-------/-------/----3/----2o x 0 1",
		"x5o/7/7/7/7/7/o5x x 99 60",
	} {
		for i := range ataxxTemperaments {
			for seed := range int64(5) {
				playAtaxxLevel(t, fmt.Sprintf("level%d", i+1), fen, seed, 6)
			}
		}
	}
}
