package analysis_test

import (
	"reflect"
	"strconv"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/testkit"
)

func after(state rules.State, move string) rules.State {
	state.Step([]game.Decision{{Move: move}})
	return state
}

// perfectPlay tries every move by the real rules.
type perfectPlay map[rules.Board]int

// gain returns how many more points the mover wins than its rival, from a move on.
func (known perfectPlay) gain(state rules.State, move string) int {
	next := after(state, move)
	points := next.Scores()[state.ToMove()] - state.Scores()[state.ToMove()]
	if next.Over() {
		return points
	}
	return points - known.bestGain(next, points > 0)
}

// bestGain can use what is known only if no pass has been made, since the board alone does not show that.
func (known perfectPlay) bestGain(state rules.State, noPass bool) int {
	board := state.Map().Board
	if gain, found := known[board]; found && noPass {
		return gain
	}
	best := known.gain(state, rules.Pass().String())
	for _, group := range board.Moves(nil) {
		best = max(best, known.gain(state, group.Move.String()))
	}
	if noPass {
		known[board] = best
	}
	return best
}

func TestBallFightEndingsAgreeWithTryingEverything(t *testing.T) {
	t.Parallel()
	worse := 0
	for seed := range int64(24) {
		options := map[string]string{"size": "3x2", "types": "3", "min-group": strconv.FormatInt(1+seed%2, 10)}
		setup := game.Setup{Seats: 2, Seed: seed, Options: options}
		rng := game.NewRand(seed)
		record := recordOf(ballfight.Game, setup, func(state game.State, _, _ int) string {
			board := state.(*rules.State).Map().Board
			moves := []string{lateMove, "l9x9"}
			for _, group := range board.Moves(nil) {
				moves = append(moves, group.Move.String())
			}
			return moves[rng.IntN(len(moves))]
		})
		state := *testkit.Must(ballfight.Game.Rules.New(setup)).(*rules.State)
		known := perfectPlay{}
		for _, move := range judged(t, ballfight.Game, record, 1) {
			best := known.bestGain(state, false)
			loss := best - known.gain(state, move.Move)
			if move.Loss != float64(loss) || known.gain(state, move.Best) != best || !move.Before.Exact {
				t.Errorf("seed %d: want a loss of %d, got %+v", seed, loss, move)
			}
			if loss > 0 {
				worse++
			} else if move.Fault == "" && move.Best != move.Move {
				t.Errorf("seed %d: a move as good as the best is not called that: %+v", seed, move)
			}
			state = after(state, move.Move)
			if lead := state.Scores()[0] - state.Scores()[1]; state.Over() && move.After.Lead != float64(lead) {
				t.Errorf("seed %d: the game ends with a lead of %d, not %+v", seed, lead, move.After)
			}
		}
	}
	if worse < 10 {
		t.Errorf("only %d moves were worse than the best", worse)
	}
}

func TestPlantedBallFightBlunder(t *testing.T) {
	t.Parallel()
	// Two types make large groups. The first player takes one, and then the second passes the next up.
	setup := game.Setup{Seats: 2, Seed: 3, Options: map[string]string{"size": "7x7", "types": "2"}}
	greedy := bots(ballfight.Game, "greedy", "greedy")
	record := recordOf(ballfight.Game, setup, func(state game.State, seat, n int) string {
		if n == 1 {
			return rules.Pass().String()
		}
		return greedy(state, seat, n)
	})
	moves := judged(t, ballfight.Game, record, 1)
	worst := analysis.Worst(moves, 1, 1)
	if len(worst) != 1 || worst[0].Decision != 2 || worst[0].Grade != analysis.Blunder {
		t.Fatalf("the worst move is %+v", worst)
	}
	if drop := worst[0].After.Lead - worst[0].Before.Lead; drop != worst[0].Loss {
		t.Errorf("the graph moves by %v: %+v", drop, worst[0])
	}
	state := after(*testkit.Must(ballfight.Game.Rules.New(setup)).(*rules.State), moves[0].Move)
	for _, move := range worst[0].Line {
		next := after(state, move)
		if next.Map().Board == state.Map().Board && move != rules.Pass().String() {
			t.Errorf("%s of the line %v pops nothing", move, worst[0].Line)
		}
		state = next
	}
	if again := judged(t, ballfight.Game, record, 3); !reflect.DeepEqual(moves, again) {
		t.Errorf("one core gives %+v, and three %+v", moves, again)
	}
}
