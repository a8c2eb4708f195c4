package ataxx

import (
	"testing"
	"time"

	"github.com/botcade/botcade/game"
)

func TestPGNCommentHasTheLastScoreOfTheBestMove(t *testing.T) {
	for output, want := range map[string]string{
		"bestmove f2": "{0.104s}",
		"info depth 1 score cp 5\ninfo depth 8 seldepth 9 score cp -125 pv f2":  "{-1.25/8 0.104s}",
		"info depth 3 score cp 5\ninfo depth 4\ninfo string score cp 9 depth 7": "{+0.05/3 0.104s}",
		"info depth 3 multipv 1 score 200\ninfo depth 3 multipv 2 score 100":    "{+2.00/3 0.104s}",
		"info depth 5\ninfo score mate -3":                                      "{-M3/5 0.104s}",
		"info score mate 2":                                                     "{+M2 0.104s}",
		"info depth 6 score cp }":                                               "{?/6 0.104s}",
	} {
		if got := pgnComment(game.Decision{Output: output, Took: 104 * time.Millisecond}); got != want {
			t.Errorf("%q gives %s, want %s", output, got, want)
		}
	}
}
