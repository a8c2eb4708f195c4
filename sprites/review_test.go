package sprites

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/testkit"
)

func TestReviewDrawings(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	raster := NewRaster(image.Pt(720, 600))
	raster.Fill(raster.Image.Rect, skin.Colors.Background)
	p := Painter{Canvas: raster, Skin: skin}
	cast := Cast{Names: []string{"Ann", "Pip"}}

	stones := NewAtaxx(ataxxState(), cast)
	stones.Compare("a7a5", "g1e3")
	stones.DrawBoard(p, Box(0, 0, 360, 340))

	balls := NewBallFight(ballState(1), cast)
	balls.Compare(firstPop(&balls.board, ballfight.None).String(), firstPop(&balls.board, ballfight.Left).String())
	balls.Animate(Forever)
	balls.DrawBoard(p, Box(360, 0, 360, 340))

	graph := Graph{
		Leads:    []float64{0, 0.1, 0, 0.3, 0.35, -0.4, -0.3, -0.5, 0.2, 0.1, -1},
		Moves:    12,
		Mistakes: []int{9, 4, 11},
		Names:    [2]string{"Ann", "Pip"},
		Colors:   [2]color.NRGBA{skin.Colors.Seats[1], skin.Colors.Seats[2]},
	}
	graph.Draw(p, Box(0, 400, 350, 120))
	graph.DrawCursor(p, Box(0, 400, 350, 120), 3)

	maze := newPacmanGame(shippedMaze("sprout.txt"), 1)
	rows, columns := maze.maze.Map.Size()
	ticks := make([][]int, rows)
	for row := range ticks {
		ticks[row] = make([]int, columns)
	}
	for range 2000 {
		maze.play(1)
		cell := maze.state.Pacman(0).Cell
		ticks[cell.X][cell.Y]++
	}
	maze.DrawHeatMap(p, Box(360, 350, 360, 250), ticks)
	testkit.Golden(t, "review", raster.Image)
}

func firstPop(board *ballfight.Board, r ballfight.Rotation) ballfight.Move {
	for i := range ballfight.MaxSide * ballfight.MaxSide {
		move := ballfight.Move{Rotation: r, X: i / ballfight.MaxSide, Y: i % ballfight.MaxSide}
		if _, points := board.After(move); points > 9 {
			return move
		}
	}
	return ballfight.Pass()
}

func TestEveryBallIsFollowedThroughARotation(t *testing.T) {
	rotations := []ballfight.Rotation{ballfight.None, ballfight.Left, ballfight.Right}
	for seed := range int64(10) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		board := ballState(seed).Map().Board
		for range 12 {
			r := rotations[rng.IntN(len(rotations))]
			turned := board.Turned(r)
			taken := map[ballfight.Cell]bool{}
			for from, to := range cellsAfterRotation(&board, r) {
				if board.At(from.X, from.Y) != turned.At(to.X, to.Y) {
					t.Fatalf("seed %d: the ball at %v is not the one at %v", seed, from, to)
				}
				taken[to] = true
			}
			if len(taken) != board.Balls() {
				t.Fatalf("seed %d: %d of %d balls have a place", seed, len(taken), board.Balls())
			}
			board, _ = board.After(firstPop(&board, r))
		}
	}
}

func TestAComparisonEndsWithTheNextStep(t *testing.T) {
	state := ataxxState()
	picture := NewAtaxx(state, Cast{Names: []string{"Ann", "Pip"}})
	picture.Compare("a7a5", "b6")
	step := []game.Decision{{Move: "a7a5"}}
	state.Step(step)
	picture.Stepped(step)
	if picture.compared != (comparison{}) {
		t.Errorf("it still compares %v", picture.compared)
	}
}

func TestAGraphFindsTheMoveUnderAPoint(t *testing.T) {
	graph := Graph{Moves: 10, Leads: []float64{0, 0, 0, 0, 1, 0, 0, 0, -1}, Mistakes: []int{3, 7, 9}}
	area := Box(100, 0, 120, 50)
	for x, want := range map[int]int{0: 0, 124: 0, 126: 1, 160: 3, 170: 5, 180: 6, 210: 9, 900: 9} {
		if got := graph.MoveAt(area, image.Pt(x, 0)); got != want {
			t.Errorf("x = %d is move %d, want %d", x, got, want)
		}
	}
}

func ataxxState() *ataxx.State { return ataxx.New(ataxx.Start(), 0) }

func ballState(seed int64) *ballfight.State {
	options := testkit.Must(ballfight.ParseOptions(nil))
	return ballfight.New(ballfight.RandomMap(options, seed), options, seed)
}
