package ballfight

import (
	"context"
	"fmt"
	"math"

	champion "github.com/botcade/botcade/controllers/champion/ballfight"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
)

const (
	// analysisNodes is the work for a move on a board of up to usualBalls. A fuller board gets fewer nodes,
	// because each takes longer.
	analysisNodes = 40_000
	usualBalls    = 132
	// clearLead is the lead at which the graph is about three quarters of the way to its edge.
	clearLead = 150
)

// A loss is in points of the final lead, since the contest adds up the scores.
var analysis = &gamedef.Analysis{
	Unit:     " points",
	NewJudge: newJudge,
	Grades:   [3]float64{10, 25, 50},
	MoveText: moveText,
}

// moveText keeps the notation of any other shot that misses the board, since a bot's author needs to see that.
func moveText(text string) string {
	move, _, err := rules.ParseMove(text)
	pass := rules.Pass()
	if err != nil || move.X != pass.X || move.Y != pass.Y {
		return text
	}
	return moveInWords(text)
}

func newJudge(effort int) gamedef.Judge {
	return func(state game.State, d game.Decision) func(context.Context) gamedef.Verdict {
		// A State is a plain value, so this is a copy.
		before := *state.(*rules.State)
		return func(ctx context.Context) gamedef.Verdict { return judgeMove(ctx, before, d, effort) }
	}
}

func judgeMove(ctx context.Context, before rules.State, d game.Decision, effort int) gamedef.Verdict {
	board := before.Map().Board
	played, _, err := rules.ParseMove(d.Move)
	if err != nil {
		// A fault has no move, and counts as a pass.
		played = rules.Pass()
	}
	nodes := effort * analysisNodes * usualBalls / max(usualBalls, board.Balls())
	found := champion.Compare(ctx, &board, played, nodes)

	after := before
	after.Step([]game.Decision{d})
	bestBoard, _ := board.After(found.Line[0])
	if after.Over() && after.Map().Board == board {
		// The search knows nothing of rounds, so it cannot tell that this pass ends the game.
		found.Played = 0
	}

	verdict := gamedef.Verdict{
		Best:   found.Line[0].String(),
		Loss:   float64(max(0, found.Best-found.Played)),
		Before: evaluate(&before, max(found.Best, found.Played), found.Exact),
		After:  evaluate(&before, found.Played, found.Exact),
	}
	if after.Over() {
		verdict.After = evaluate(&after, 0, true)
	}
	if verdict.Loss == 0 && d.Fault == nil {
		verdict.Best = d.Move
	}
	if verdict.Loss > 0 || bestBoard == after.Map().Board {
		verdict.Line = []string{verdict.Best}
		for _, move := range found.Line[1:] {
			verdict.Line = append(verdict.Line, move.String())
		}
	}
	return verdict
}

// evaluate adds to the scores what the side to move will gain on its rival.
func evaluate(state *rules.State, gain int, exact bool) gamedef.Evaluation {
	if state.ToMove() == 1 {
		gain = -gain
	}
	scores := state.Scores()
	lead := scores[0] - scores[1] + gain
	share := (1 + math.Tanh(float64(lead)/clearLead)) / 2
	return gamedef.Evaluation{
		Lead:  float64(lead),
		Share: math.Round(1000*share) / 1000,
		Exact: exact,
		Text:  fmt.Sprintf("%+d", lead),
	}
}
