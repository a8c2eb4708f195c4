package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

const ring = "3 12\n############\n............\n############\n1 1\n1 1 1 2 1 3 1 4\n"

func TestMazesKeepToTheCourseAndFollowTheirSeed(t *testing.T) {
	folder := t.TempDir()
	if err := run([]string{"mazes", "-count", "8", "-seed", "5", "-out", folder}, io.Discard); err != nil {
		t.Fatal(err)
	}
	texts := map[string]bool{}
	for _, file := range testkit.Must(filepath.Glob(filepath.Join(folder, "*.txt"))) {
		text := testkit.Must(os.ReadFile(file))
		texts[string(text)] = true
		maze := testkit.Must(pacman.ParseMap(text))
		if problems := maze.CourseProblems(); len(problems) > 0 || len(maze.Sealed(1)) > 0 {
			t.Errorf("%s has %d sealed cells, and the problems %q", file, len(maze.Sealed(1)), problems)
		}
	}
	if len(texts) != 8*len(families) {
		t.Errorf("%d mazes differ", len(texts))
	}
	for family := range families {
		if !texts[testkit.Must(newMaze(family, 12)).String()] {
			t.Errorf("the seed 12 has given two mazes of %s", family)
		}
	}
}

// The sprout map has thick walls and sealed rooms, in which the many cloaks run out.
func TestWalksFollowTheRealRules(t *testing.T) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("../../../../maps/sprout.txt"))))
	_, width := maze.Size()
	options := map[string]string{"boots": "30", "cloaks": "30", "once": "apples pineapples boots cloaks"}
	for seed := range int64(10) {
		state := testkit.Must(pacman.NewWithOptions(maze, 1, seed, options))
		f := newFuture(state)
		w := f.emptyWalk()
		rng := game.NewRand(seed)
		for state.Tick() < state.Length()-pacman.MoveTicks {
			i := rng.IntN(len(pacman.Directions()))
			canGo := state.CanGo(0, pacman.Directions()[i])
			if f.step(&w, f.neighbors[w.cell][i]) != canGo {
				t.Fatalf("seed %d, tick %d: the rules say %t to a step", seed, w.tick, canGo)
			}
			if canGo {
				state.Move(pacman.Directions()[i], nil)
			}
			p := state.Pacman(0)
			if w.tick != state.Tick() || w.cell != p.Cell.X*width+p.Cell.Y || int(w.score) != p.Score {
				t.Fatalf("seed %d: the walk is %+v, and in tick %d the pacman is %+v", seed, w, state.Tick(), p)
			}
		}
	}
}

// No cell of the ring is more than 48 ticks away. A pineapple that is taken at tick 8 and returns after 300 ticks
// can be taken four times in 960 ticks only by a pacman that is nearly there each time.
func TestForesightIsThereWhenAnItemReturns(t *testing.T) {
	options := map[string]string{"seconds": "16", "apples": "0", "pineapples": "1,2", "boots": "0", "cloaks": "0"}
	maze := testkit.Must(pacman.ParseMap([]byte(ring)))
	for seed := range int64(5) {
		f := newFuture(testkit.Must(pacman.NewWithOptions(maze, 1, seed, options)))
		f.drawReturns(game.NewRand(seed))
		if score := bestScore(f, 2); score != 200 {
			t.Errorf("seed %d: %d points", seed, score)
		}
	}
}

func TestCeilingIsAboveTheYardstick(t *testing.T) {
	file := filepath.Join(t.TempDir(), "maze.txt")
	if err := os.WriteFile(file, []byte(testkit.Must(newMaze("corridors", 2)).String()), fileMode); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run([]string{"ceiling", "-width", "2", "-games", "2", file}, &out); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`In percent of ai1-2: 1[1-9]\d\.`).MatchString(out.String()) {
		t.Errorf("it printed %s", &out)
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"":                       "usage",
		"train":                  "usage",
		"mazes":                  "-out FOLDER",
		"mazes -count 0 -out x":  "1 or more",
		"ceiling":                "MAP...",
		"ceiling -width 0 x.txt": "1 or more",
		"ceiling main.go":        "main.go",
	} {
		testkit.WantError(t, run(strings.Fields(args), io.Discard), want)
	}
}
