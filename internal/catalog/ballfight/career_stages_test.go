package ballfight

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

var solve = flag.Bool("solve", false, "find the solutions in careers/testdata/ballfight again")

const careersFolder = "../../../careers"

func forEachStage(t *testing.T, test func(t *testing.T, stage *career.Stage, name string)) {
	t.Helper()
	files := testkit.Must(filepath.Glob(filepath.Join(careersFolder, Game.Name, "*"+career.Extension)))
	if len(files) == 0 {
		t.Fatal("there is no stage")
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), career.Extension)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, testkit.Must(career.Load(Game, file))[0], name)
		})
	}
}

// try plays a stage, and returns the stars and the person's moves.
func try(t *testing.T, stage *career.Stage, person referee.Bot) (stars int, moves []string) {
	t.Helper()
	tracker, decisions, err := stage.TryBot(t.Context(), person)
	if err != nil {
		t.Fatal(err)
	}
	for _, decision := range decisions {
		if decision.Seat == stage.Seat {
			moves = append(moves, decision.Move)
		}
	}
	return tracker.Stars(), moves
}

// opening makes some moves, and leaves the rest to a bot.
func opening(moves []string, rest referee.Bot) referee.Bot {
	return func(view game.View) (move, debug string) {
		if len(moves) == 0 {
			return rest(view)
		}
		move, moves = moves[0], moves[1:]
		return move, ""
	}
}

// standIn is a level in the person's seat. Each seed gives it other mistakes.
func standIn(level string, seed int64) referee.Bot {
	bot := newBot(level)
	rng := game.NewRand(seed)
	return func(view game.View) (move, debug string) {
		view.(rules.View).Seed = rng.Int64()
		return bot(view)
	}
}

// answerOf returns the person's moves in the line of a puzzle's proof.
func answerOf(stage *career.Stage, line []string) []string {
	var moves []string
	for turn := stage.Seat; turn < len(line); turn += 2 {
		moves = append(moves, line[turn])
	}
	return moves
}

func TestEachPuzzleHasOneAnswerThatIsNotTheLargestGroup(t *testing.T) {
	t.Parallel()
	forEachStage(t, func(t *testing.T, stage *career.Stage, _ string) {
		if !stage.IsPuzzle() {
			t.Skip("the stage is no puzzle")
		}
		proof := testkit.Must(stage.Prove())
		// The boards are symmetric, so an answer may have a mirror image.
		if len(proof.FirstMoves) > 2 {
			t.Errorf("there are many answers: %v", proof.FirstMoves)
		}
		if stars, _ := try(t, stage, opening(answerOf(stage, proof.Line), newBot("greedy"))); stars != 3 {
			t.Errorf("the proof %+v earns %d stars", proof, stars)
		}
		asksForTheBest := func(c career.Condition) bool {
			return c.Measure.Name == "lead" && c.Number == proof.BestLead
		}
		if !slices.ContainsFunc(stage.Goals[2].Conditions, asksForTheBest) {
			t.Errorf("the last star does not ask for the best lead, which is %d", proof.BestLead)
		}

		state := startOf(stage.Setup())
		start := position{board: state.Map().Board, turnsLeft: puzzleTurns(stage.Seat, stage.Moves)}
		s := newSolver(puzzleWork)
		for _, choice := range start.choices() {
			if choice.Points() == largestPoints(&start.board) && s.moveValue(&start, choice.Move, 0, 1) > 0 {
				t.Errorf("%v pops a largest group, and is enough for a lead", choice.Move)
			}
		}
	})
}

// With -v, this also tells how many stars the tries earned, which shows how hard a stage is.
func TestSolveTheStages(t *testing.T) {
	if !*solve {
		t.Skip("it runs only with -solve")
	}
	const tries = 40
	forEachStage(t, func(t *testing.T, stage *career.Stage, name string) {
		var start, solution []string
		if stage.IsPuzzle() {
			start = answerOf(stage, testkit.Must(stage.Prove()).Line)
		} else if stage.Goals[0].Conditions[0].Measure.Name == "passes" {
			// No level passes while it can pop.
			start = []string{rules.Pass().String()}
		}
		for _, level := range []string{"level3", "level5", "level7"} {
			var triesByStars [4]int
			for seed := range int64(tries) {
				stars, moves := try(t, stage, opening(start, standIn(level, seed)))
				triesByStars[stars]++
				if stars == len(stage.Goals) && solution == nil {
					solution = moves
				}
			}
			t.Logf("%s: %s earns 0 to 3 stars in %v tries", name, level, triesByStars)
		}
		if solution == nil {
			t.Fatal("no try earns every star; ease the goals")
		}
		text := fmt.Sprintf("# Found by: go test ./internal/catalog/ballfight -run SolveTheStages -solve\n%s\n",
			strings.Join(solution, "\n"))
		file := filepath.Join(careersFolder, "testdata", Game.Name, name+".moves")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	})
}
