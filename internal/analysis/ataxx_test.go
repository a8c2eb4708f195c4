package analysis_test

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/testkit"
)

// lastSquare has only a1 free. x wins by 25 to 24 if it copies there. If it jumps there from c3, o fills that gap.
const lastSquare = "ooooooo/ooooooo/ooooooo/ooxoxxx/xxxxxxx/xxxxxxx/1xxxxxx x 0 1"

func ataxxGame(fen string, moves ...string) *game.Record {
	return recordOf(ataxx.Game, game.Setup{Seats: 2, Map: fen}, script(moves...))
}

func TestAtaxxVerdicts(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name, fen, move, best string
		loss                  float64
		after                 string
	}{
		{"the winning copy", lastSquare, "a1", "a1", 0, "x wins"},
		{"a jump that throws the win away", lastSquare, "c3a1", "a1", 100, "o wins"},
		{"a fault in a won game", lastSquare, lateMove, "a1", 100, "o wins"},
		{"o does so", "xxxxxxx/xxxxxxx/xxxxxxx/xxoxooo/ooooooo/ooooooo/1oooooo o 0 1", "c3a1", "a1", 100, "x wins"},
		{"a draw by the clock", "7/7/7/7/7/-------/x1o4 x 99 60", "a1a3", "b1", 50, "draw"},
		{"one of two wipe-outs", "7/7/7/7/7/7/x1o4 x 0 1", "b2", "b2", 0, "x wins"},
		{"the other", "7/7/7/7/7/7/x1o4 x 0 1", "b1", "b1", 0, "x wins"},
		{"a forced pass", "ooooooo/ooooooo/1oooooo/ooooooo/ooooooo/ooooooo/oooooox x 0 1", "0000", "0000", 0, "o wins"},
		{"a fault in a lost game", "ooooooo/ooooooo/1oooooo/ooooooo/ooooooo/ooooooo/oooooox x 0 1", lateMove, "0000",
			0.1, "o wins"},
	}
	for _, test := range tests {
		move := judged(t, ataxx.Game, ataxxGame(test.fen, test.move), 1)[0]
		if move.Best != test.best || move.Loss != test.loss || move.After.Text != test.after || !move.After.Exact {
			t.Errorf("%s: %+v", test.name, move)
		}
	}
}

func TestMirroredOpeningsLoseNothing(t *testing.T) {
	t.Parallel()
	lossOf := func(moves ...string) float64 {
		sum := 0.0
		for _, move := range moves {
			sum += judged(t, ataxx.Game, ataxxGame("", move), 1)[0].Loss
		}
		return sum
	}
	straight := lossOf("a6", "b7", "f1", "g2")
	diagonal := lossOf("b6", "f2")
	if jump := lossOf("a7c5"); min(straight, diagonal) != 0 || jump == 0 {
		t.Errorf("the straight copies lose %v, the diagonal ones %v, and a jump %v", straight, diagonal, jump)
	}
}

func TestPlantedAtaxxBlunderIsTheWorstOnAnyNumberOfCores(t *testing.T) {
	t.Parallel()
	const planted = 2
	setup := game.Setup{Seats: 2, Map: "xoo3x/oxoo1x1/1xoo3/1xooo2/1xx4/1xxox2/o5o x 4 21"}
	champion := ataxx.Game.Bots.New("champion")
	record := recordOf(ataxx.Game, setup, func(state game.State, seat, n int) string {
		if n > planted+1 {
			return ""
		}
		if n == planted {
			position := state.(*rules.State).Position()
			moves := position.Moves(nil)
			position.SortByGain(moves)
			return moves[len(moves)-1].String()
		}
		move, _ := champion(state.View(seat, game.Time{Limit: time.Hour, Nodes: 10_000}))
		return move
	})
	moves := judged(t, ataxx.Game, record, 1)
	worst := analysis.Worst(moves, analysis.AnySeat, 5)
	if len(worst) != 1 || worst[0].Decision != planted+1 || worst[0].Loss < 10 {
		t.Errorf("the worst moves are %+v", worst)
	}
	if again := judged(t, ataxx.Game, record, 3); !reflect.DeepEqual(moves, again) {
		t.Errorf("one core gives %+v, and three %+v", moves, again)
	}
}

// forcedResult is 1 if the side to move can win within depth moves, -1 if it must lose, and otherwise 0.
func forcedResult(p rules.Position, depth int) int {
	if winner, decided := p.Winner(); decided {
		if winner == p.Turn {
			return 1
		}
		return -1
	}
	if depth == 0 || p.Over() {
		return 0
	}
	best := -1
	for _, move := range p.Moves(nil) {
		best = max(best, -forcedResult(p.Play(move), depth-1))
	}
	return best
}

func TestAtaxxEndingsAgreeWithTryingEverything(t *testing.T) {
	t.Parallel()
	const depth = 4
	kept, thrown := 0, 0
	for seed := range int64(60) {
		rng := game.NewRand(seed)
		p := rules.Start()
		for !p.Over() && p.Empty().Count() > 1 {
			moves := p.Moves(nil)
			p = p.Play(moves[rng.IntN(len(moves))])
		}
		if p.Over() || forcedResult(p, depth) != 1 {
			continue
		}
		moves := p.Moves(nil)
		played := moves[rng.IntN(len(moves))]
		result := -forcedResult(p.Play(played), depth-1)
		if result == 0 {
			continue
		}
		move := judged(t, ataxx.Game, ataxxGame(p.String(), played.String()), 1)[0]
		want := 0.0
		if result == 1 {
			kept++
		} else {
			thrown++
			want = 100
		}
		if move.Loss != want {
			t.Errorf("%v: want a loss of %v, got %+v", p, want, move)
		}
	}
	if kept < 3 || thrown < 3 {
		t.Errorf("only %d wins were kept and %d thrown away", kept, thrown)
	}
}

func TestTheMoveAfterAFirstFaultChangesNothing(t *testing.T) {
	t.Parallel()
	moves := judged(t, ataxx.Game, ataxxGame("", crash, "b2"), 1)
	if moves[0].Grade != "" || moves[0].Best != "" || moves[0].Fault != game.Crashed {
		t.Errorf("the fault: %+v", moves[0])
	}
	if moves[1].Loss != 0 || moves[1].Best != "b2" || moves[1].After.Text != "o wins" {
		t.Errorf("the reply: %+v", moves[1])
	}
	for seat := range moves {
		if summary := analysis.Summarise(moves, seat); summary != (analysis.Summary{}) {
			t.Errorf("seat %d: %+v", seat, summary)
		}
	}
}

func TestACrashAfterAMoveIsStillABlunder(t *testing.T) {
	t.Parallel()
	crashed := judged(t, ataxx.Game, ataxxGame("", "b6", "b2", crash), 1)[2]
	if crashed.Grade != analysis.Blunder || crashed.Unjudged {
		t.Errorf("%+v", crashed)
	}
}

func TestAnEnginesOwnScoreAndLine(t *testing.T) {
	t.Parallel()
	for output, want := range map[string]string{
		"info depth 8 score cp -125 pv F2 b6 g1e3 nodes 5\nbestmove f2":               "-1.25 at depth 8: f2 b6 g1e3",
		"info depth 1 score cp 5 pv f2\ninfo depth 2 score mate 3":                    "+M3 at depth 2",
		"info depth 3 multipv 1 score 9 pv f2\ninfo depth 3 multipv 2 score 1 pv g2":  "+0.09 at depth 3: f2",
		"info depth 4 score cp 0\ninfo pv f2 \x1b[2J b6\ninfo string score 7 pv a1a3": "+0.00 at depth 4: f2",
		"info pv 0000": "0000",
		"bestmove f2":  "",
	} {
		claim := ataxx.Game.Analysis.ReadClaim(game.Decision{Output: output})
		if got := analysis.FormatClaim(claim); got != want {
			t.Errorf("%q gives %q, want %q", output, got, want)
		}
	}
}

func TestAnalysisStopsWithItsContext(t *testing.T) {
	t.Parallel()
	record := recordOf(ataxx.Game, game.Setup{Seats: 2}, bots(ataxx.Game, "random", "random"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var moves []analysis.Move
	err := analysis.Moves(ctx, ataxx.Game, record, analysis.Settings{}, func(move analysis.Move) {
		moves = append(moves, move)
		cancel()
	})
	if !errors.Is(err, context.Canceled) || len(moves) == len(record.Decisions) {
		t.Fatalf("%d moves were judged, and the error is %v", len(moves), err)
	}
	// A search that was cut short must not be handed over.
	record.Decisions = record.Decisions[:len(moves)]
	if whole := judged(t, ataxx.Game, record, 1); !reflect.DeepEqual(moves, whole) {
		t.Errorf("got %+v, want %+v", moves, whole)
	}
	testkit.WantError(t, analysis.Moves(ctx, ataxx.Game, record, analysis.Settings{}, nil), "canceled")
}

func TestAFaultIsNeverABestMove(t *testing.T) {
	t.Parallel()
	// A fault may cost nothing, as in BallFight when a pass is as good as any shot.
	moves := []analysis.Move{{Seat: 1, Fault: game.Late}}
	if got := analysis.Summarise(moves, 1); got.Moves != 1 || got.Best != 0 {
		t.Errorf("got %+v", got)
	}
}
