package ataxx

import (
	"testing"

	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/testkit"
)

func TestEvaluationBarLeansToTheLeaderWhoeverIsToMove(t *testing.T) {
	for _, side := range []string{"x", "o"} {
		position := testkit.Must(rules.ParseFEN("xxxxxxx/xxxxxxx/xxxxxxx/7/7/7/6o " + side))
		var bar evaluation
		testkit.Eventually(t, "the bar is mostly x's with "+side+" to move", func() bool {
			bar.follow(position)
			return bar.chanceOfX() > 0.7
		})
	}
}
