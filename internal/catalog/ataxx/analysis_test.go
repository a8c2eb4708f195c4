package ataxx

import (
	"testing"

	rules "github.com/botcade/botcade/game/ataxx"
)

func TestNoLeadIsLargerThanTheBoard(t *testing.T) {
	for score, want := range map[int]string{250: "+2.5", 9000: "+49.0", -9000: "-49.0"} {
		found := opinion{score: score}
		if got := found.evaluation(rules.X).Text; got != want {
			t.Errorf("the score %d is shown as %s, want %s", score, got, want)
		}
	}
}
