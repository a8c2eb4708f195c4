package ballfight

import (
	"testing"

	"github.com/botcade/botcade/game/ballfight"
)

func TestOnlyAGreedyRivalIsCountedOn(t *testing.T) {
	const largestGroup = 9
	for _, sizeTaken := range []int{largestGroup, largestGroup - 1} {
		board := ballfight.RandomMap(ballfight.Options{Width: 12, Height: 11, Types: 4}, 1).Board
		r := rival{
			ballsLeft:       board.Balls() + sizeTaken,
			largestGroup:    largestGroup,
			replies:         1,
			pointsGivenAway: 30,
		}
		r.observeReply(&board)
		want := sizeTaken == largestGroup
		if got := r.seemsGreedy(); got != want {
			t.Errorf("after a group of %d where %d was the largest: %v", sizeTaken, largestGroup, got)
		}
	}
}
