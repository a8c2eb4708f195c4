package careers_test

import (
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

// idleMoves do nothing. In Ataxx a player must move.
var idleMoves = map[string]string{"pacman": "stay", "ballfight": "n20x20"}

// forEachStage goes by the files, so that a stage which Builtin would leave out fails.
func forEachStage(t *testing.T, test func(t *testing.T, stage *career.Stage, movesFile string)) {
	t.Helper()
	for _, g := range catalog.All() {
		for _, file := range testkit.Must(filepath.Glob(g.Name + "/*" + career.Extension)) {
			name := strings.TrimSuffix(filepath.ToSlash(file), career.Extension)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				stages, err := career.Load(g, file)
				if err != nil {
					t.Fatal(err)
				}
				test(t, stages[0], path.Join("testdata", name+".moves"))
			})
		}
	}
}

func readMoves(t *testing.T, file string) []string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var moves []string
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		times := 1
		move, count, repeats := strings.Cut(line, " *")
		if repeats {
			times = testkit.Must(strconv.Atoi(count))
		}
		for range times {
			moves = append(moves, move)
		}
	}
	return moves
}

// scripted makes some moves, and then another for ever.
func scripted(moves []string, afterwards string) referee.Bot {
	return func(game.View) (move, debug string) {
		if len(moves) == 0 {
			return afterwards, ""
		}
		move, moves = moves[0], moves[1:]
		return move, ""
	}
}

func TestEveryStarCanBeEarned(t *testing.T) {
	t.Parallel()
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		tracker, _, err := stage.TryBot(t.Context(), scripted(readMoves(t, movesFile), idleMoves[stage.Game.Name]))
		if err != nil {
			t.Fatal(err)
		}
		if tracker.Stars() != len(stage.Goals) {
			t.Errorf("%s earns %d of %d stars: %+v", movesFile, tracker.Stars(), len(stage.Goals), tracker.Goals())
		}
	})
}

func TestDoingNothingEarnsNoStar(t *testing.T) {
	t.Parallel()
	forEachStage(t, func(t *testing.T, stage *career.Stage, _ string) {
		idle, canIdle := idleMoves[stage.Game.Name]
		if !canIdle {
			t.Skip("the game has no way to do nothing")
		}
		tracker, _, err := stage.TryBot(t.Context(), scripted(nil, idle))
		if err != nil {
			t.Fatal(err)
		}
		if tracker.Stars() != 0 {
			t.Errorf("doing nothing earns %d stars: %+v", tracker.Stars(), tracker.Goals())
		}
	})
}
