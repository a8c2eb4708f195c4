package ballfight

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func randomSetup(size string, minGroup int, seed int64) game.Setup {
	options := map[string]string{"size": size, "types": "3", "min-group": strconv.Itoa(minGroup)}
	return game.Setup{Seats: 2, Seed: seed, Options: options}
}

func startOf(setup game.Setup) rules.State {
	return *testkit.Must(newState(setup)).(*rules.State)
}

func played(state rules.State, move string) rules.State {
	state.Step([]game.Decision{{Seat: state.ToMove(), Move: move}})
	return state
}

func allMoves(state rules.State) []string {
	board := state.Map().Board
	moves := []string{rules.Pass().String()}
	for _, group := range board.Moves(nil) {
		moves = append(moves, group.Move.String())
	}
	return moves
}

// tryEverything plays each line by the game's own rules, with none of the solver's short cuts.
func tryEverything(state rules.State, seat, moves int) (bestLead int, wins bool) {
	mine := state.ToMove() == seat
	if state.Over() || (mine && moves == 0) {
		lead := state.Scores()[seat] - state.Scores()[1-seat]
		return lead, state.Over() && lead > 0
	}
	if mine {
		moves--
	}
	var leads []int
	var outcomes []bool
	for _, move := range allMoves(state) {
		lead, won := tryEverything(played(state, move), seat, moves)
		leads = append(leads, lead)
		outcomes = append(outcomes, won)
	}
	if mine {
		return slices.Max(leads), slices.Contains(outcomes, true)
	}
	return slices.Min(leads), !slices.Contains(outcomes, false)
}

func TestProofsAgreeWithTryingEverything(t *testing.T) {
	t.Parallel()
	wins := 0
	for _, c := range []struct {
		size                  string
		minGroup, seat, moves int
	}{
		{"3x3", 1, 0, 1}, {"3x3", 1, 1, 1}, {"3x2", 1, 0, 2}, {"3x3", 2, 0, 2},
		{"3x3", 2, 1, 2}, {"3x3", 2, 0, 30}, {"3x3", 2, 1, 30}, {"2x2", 1, 0, 30}, {"2x2", 1, 0, 3},
	} {
		for seed := range int64(4) {
			setup := randomSetup(c.size, c.minGroup, seed)
			proof := testkit.Must(prove(setup, c.seat, c.moves))
			state := startOf(setup)
			lead, won := tryEverything(state, c.seat, c.moves)
			if proof.BestLead != lead || proof.Wins != won {
				t.Errorf("%+v, seed %d: the proof is %+v, want a lead of %d and a win %v", c, seed, proof, lead, won)
			}
			if won {
				wins++
			}
			if c.seat == 1 {
				state = played(state, proof.Line[0])
			}
			for _, move := range allMoves(state) {
				reached, _ := tryEverything(played(state, move), c.seat, c.moves-1)
				if !state.Over() && slices.Contains(proof.FirstMoves, move) != (reached == lead) {
					t.Errorf("%+v, seed %d: %s reaches %d, but the proof is %+v", c, seed, move, reached, proof)
				}
			}
		}
	}
	if wins == 0 {
		t.Error("no puzzle was a win, so wins were not checked")
	}
}

func TestThePerfectRivalNeverGivesAPointAway(t *testing.T) {
	t.Parallel()
	const moves = 2
	for seed := range int64(60) {
		seat := int(seed % 2)
		setup := randomSetup("3x3", 2, seed)
		rival := newPerfect(setup, seat, moves)
		rng := game.NewRand(seed)
		state := startOf(setup)
		for left := moves; !state.Over() && (left > 0 || state.ToMove() != seat); {
			if state.ToMove() == seat {
				choices := allMoves(state)
				state = played(state, choices[rng.IntN(len(choices))])
				left--
				continue
			}
			before, _ := tryEverything(state, seat, left)
			move, _ := rival(state.View(1-seat, game.Time{}))
			state = played(state, move)
			if after, _ := tryEverything(state, seat, left); after != before {
				t.Errorf("seed %d: %s lets the lead go from %d to %d", seed, move, before, after)
			}
		}
	}
}

func TestAPuzzleThatIsTooLargeIsNotProvedButCanBePlayed(t *testing.T) {
	t.Parallel()
	const littleWork = 10_000
	state := startOf(randomSetup("8x8", 1, 1))
	start := position{board: state.Map().Board, turnsLeft: 40}
	if proof, err := newSolver(littleWork).prove(start, 0); !errors.Is(err, errTooLarge) {
		t.Errorf("the proof is %+v, with the error %v", proof, err)
	}
	move, debug := bestReply(start, littleWork)
	if _, points := start.board.After(move); points == 0 || debug == "" {
		t.Errorf("the rival plays %v for %d points, and says %q", move, points, debug)
	}
}

func TestMeasuresFollowBothPlayers(t *testing.T) {
	t.Parallel()
	const board = "4 2\n3\n255 0 0\n0 255 0\n0 0 255\n1 1 2 3\n1 2 2 3\n"
	state := testkit.Must(newState(game.Setup{Seats: 2, Map: board}))
	counters := map[string]gamedef.Counter{}
	for _, measure := range careerParts.Measures {
		counters[measure.Name] = measure.NewCounter(state, 0)
	}
	// A miss after a rotation is a pass, and no turn.
	for i, move := range []string{"l20x20", "n0x0", "r0x0"} {
		step := []game.Decision{{Seat: i % 2, Move: move}}
		state.Step(step)
		for _, counter := range counters {
			counter.Stepped(state, step)
		}
	}
	got := map[string]int{}
	for name, counter := range counters {
		got[name] = counter.Value()
	}
	if want := "map[gift:3 group:2 passes:1 turns:1]"; fmt.Sprint(got) != want {
		t.Errorf("the measures are %v, want %s", got, want)
	}
}
