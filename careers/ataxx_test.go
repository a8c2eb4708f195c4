package careers_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

var findAtaxx = flag.Bool("find-ataxx", false, "find the solutions of the Ataxx stages again, and write them")

func TestAtaxxPuzzlesHaveOneAnswerThatIsNotGreedy(t *testing.T) {
	t.Parallel()
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		if stage.Game.Name != "ataxx" || !stage.IsPuzzle() {
			return
		}
		proof := testkit.Must(stage.Prove())
		answer := readMoves(t, movesFile)[0]
		if !slices.Equal(proof.FirstMoves, []string{answer}) {
			t.Fatalf("the best first moves are %v, want only %s", proof.FirstMoves, answer)
		}

		position := testkit.Must(ataxx.ParseFEN(stage.Map))
		greedy := controllers.AtaxxBots.New("greedy").MakeMove(&ataxx.Turn{Position: position})
		best := testkit.Must(position.ParseMove(answer))
		if position.Play(best).Lead(position.Turn) >= position.Play(greedy).Lead(position.Turn) {
			t.Errorf("the answer %v gains as much at once as the greedy move %v", best, greedy)
		}

		tracker, _, err := stage.TryBot(t.Context(), scripted(readMoves(t, movesFile), ""))
		if err != nil {
			t.Fatal(err)
		}
		if tracker.Value("lead") != proof.BestLead || (tracker.Value("won") == 1) != proof.Wins {
			t.Errorf("the solution ends as %+v, but the proof is %+v", tracker.Goals(), proof)
		}
	})
}

// The finale's solution has to show that a full game can be won, so a lucky wipe-out will not do.
const fullGameMoves = 20

func TestTheAtaxxFinaleIsAFullGame(t *testing.T) {
	t.Parallel()
	if moves := readMoves(t, "testdata/ataxx/12-the-crown.moves"); len(moves) < fullGameMoves {
		t.Errorf("the champion is beaten in %d moves", len(moves))
	}
}

func TestFindAtaxxSolutions(t *testing.T) {
	t.Parallel()
	if !*findAtaxx {
		t.Skip("it runs only with -find-ataxx")
	}
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		if stage.Game.Name != "ataxx" {
			return
		}
		source, moves := solveAtaxx(t, stage)
		text := "# " + source + "\n" + strings.Join(moves, "\n") + "\n"
		if err := os.WriteFile(movesFile, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	})
}

// solveAtaxx tries the weakest levels first. A stage that only the champion could solve is too hard for a person.
func solveAtaxx(t *testing.T, stage *career.Stage) (source string, moves []string) {
	t.Helper()
	if stage.IsPuzzle() {
		// In each puzzle the person moves first.
		for i, move := range testkit.Must(stage.Prove()).Line {
			if i%2 == 0 {
				moves = append(moves, move)
			}
		}
		return "Proved by search.", moves
	}
	const tries = 20
	for level := 3; level <= 7; level++ {
		name := fmt.Sprintf("level%d", level)
		for try := range int64(tries) {
			tracker, decisions, err := stage.TryBot(t.Context(), ataxxLevel(name, try))
			if err != nil {
				t.Fatal(err)
			}
			tooShort := stage.Title == "The crown" && tracker.Value("moves") < fullGameMoves
			if tracker.Stars() < len(stage.Goals) || tooShort {
				continue
			}
			for _, d := range decisions {
				if d.Seat == stage.Seat {
					moves = append(moves, d.Move)
				}
			}
			return fmt.Sprintf("Played by %s, at try %d.", name, try+1), moves
		}
	}
	t.Fatal("no level earns every star; make the stage easier")
	return "", nil
}

// ataxxLevel has other lapses at each try.
func ataxxLevel(name string, try int64) referee.Bot {
	level := controllers.AtaxxBots.New(name)
	rng := game.NewRand(try)
	return func(view game.View) (move, debug string) {
		turn := &ataxx.Turn{Position: view.(ataxx.View).Position, Seed: rng.Int64()}
		return level.MakeMove(turn).String(), ""
	}
}
