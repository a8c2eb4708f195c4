package ataxx

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func TestMeasuresCountOneSidesMoves(t *testing.T) {
	want := []map[string]int{
		{"copies": 2, "jumps": 1, "flips": 3, "best-flip": 2, "lost": 1},
		{"copies": 2, "jumps": 0, "flips": 1, "best-flip": 1, "lost": 3},
	}
	for seat := range want {
		state := testkit.Must(newState(game.Setup{Map: "6o/7/7/7/3oo2/7/x6 x 0 1"}))
		counters := map[string]gamedef.Counter{}
		for _, measure := range career.Measures {
			counters[measure.Name] = measure.NewCounter(state, seat)
		}
		for i, move := range []string{"b1", "g6", "b1c3", "e4", "d2"} {
			step := []game.Decision{{Seat: i % 2, Move: testkit.Must(state.Check(move))}}
			state.Step(step)
			for _, counter := range counters {
				counter.Stepped(state, step)
			}
		}
		got := map[string]int{}
		for name, counter := range counters {
			got[name] = counter.Value()
		}
		if !maps.Equal(got, want[seat]) {
			t.Errorf("seat %d has %v, want %v", seat, got, want[seat])
		}
	}
}

// plainValue is the puzzle's search without its short cuts.
func plainValue(position rules.Position, depth int) int {
	if depth == 0 || position.Over() {
		return outcomeOf(position)
	}
	best := -puzzleInfinity
	for _, move := range position.Moves(nil) {
		best = max(best, -plainValue(position.Play(move), depth-1))
	}
	return best
}

// randomEnding has a few free cells, and so also passes and ends of the game.
func randomEnding(seed int64) rules.Position {
	rng := game.NewRand(seed)
	position := rules.Position{Blocked: rules.Board, Turn: rules.Side(rng.IntN(2)), MoveNumber: 1}
	for range 16 {
		position.Blocked &^= rules.SquareAt(rng.IntN(rules.Size), rng.IntN(3)).Bit()
	}
	for square := range position.Empty().Squares() {
		if side := rng.IntN(3); side < 2 {
			position.Stones[side] |= square.Bit()
		}
	}
	return position
}

func TestProofAndPerfectRivalAgreeWithPlainSearch(t *testing.T) {
	const seat, moves = 0, 2
	for seed := range int64(100) {
		position := randomEnding(seed)
		if position.Over() {
			continue
		}
		setup := game.Setup{Map: position.String()}
		proof := testkit.Must(prove(setup, seat, moves))
		perfect := newPerfect(setup, seat, moves)
		depth := halfMovesOf(position, seat, moves)
		for i, text := range proof.Line {
			value := plainValue(position, depth)
			var best []string
			for _, move := range position.Moves(nil) {
				if -plainValue(position.Play(move), depth-1) == value {
					best = append(best, move.String())
				}
			}
			slices.Sort(best)
			if !slices.Contains(best, text) {
				t.Fatalf("seed %d: the line has %s, want one of %v", seed, text, best)
			}
			if position.Turn != seat {
				if reply, _ := perfect(rules.View{Turn: &rules.Turn{Position: position}}); reply != text {
					t.Fatalf("seed %d: the rival plays %s, but the line has %s", seed, reply, text)
				}
			} else if i < 2 && !slices.Equal(slices.Sorted(slices.Values(proof.FirstMoves)), best) {
				t.Fatalf("seed %d: the first moves are %v, want %v", seed, proof.FirstMoves, best)
			}
			position = position.Play(testkit.Must(position.ParseMove(text)))
			depth--
		}
		if proof.BestLead != position.Lead(seat) || proof.Wins != (position.Over() && position.Lead(seat) > 0) {
			t.Errorf("seed %d: the proof is %+v, but its line ends at %v", seed, proof, position)
		}
	}
}

func TestProveSaysWhyItCannot(t *testing.T) {
	for fen, want := range map[string]string{
		"x6/7/7/7/7/7/7 x 0 1": "over before the first move",
		rules.Start().String(): "fewer moves",
	} {
		if _, err := prove(game.Setup{Map: fen}, 0, 8); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want one with %q", fen, err, want)
		}
	}
}

func TestRivalOfAnOversizedPuzzleStillTakesAWin(t *testing.T) {
	position := testkit.Must(rules.ParseFEN("6o/7/7/3x3/7/1o5/7 o 0 1"))
	for _, depth := range []int{0, 1, 50} {
		if reply := bestReply(position, depth, 1000); !position.Play(reply).Over() {
			t.Errorf("at depth %d the rival plays %v, and leaves the last stone", depth, reply)
		}
	}
}
