package sprites

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/botcade/botcade/game/pacman"
)

// courseBoard is what the strip and the key bar leave of the course's window.
var courseBoard = Box(0, 48, 960, 566)

func TestCameraFillsTwoThirdsWithLargeCells(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	const replayBar = 52
	for _, name := range shippedMazes {
		for _, window := range pacmanWindows {
			for _, bar := range []int{window.bar, replayBar} {
				g := newPacmanGame(shippedMaze(name), 4)
				g.View = cameraOn(0)
				g.record(skin, pacmanWindow{size: window.size, bar: bar}.area())
				shown := g.port.window
				if 3*shown.Dx()*shown.Dy() < 2*window.size.X*window.size.Y {
					t.Errorf("%s in %v less %d gets only %v", name, window.size, bar, shown.Size())
				}
				if cell := g.port.cellSize(); cell < 24 || cell%6 != 0 {
					t.Errorf("%s in %v less %d has cells of %d", name, window.size, bar, cell)
				}
				if window != uprightPhone && g.board.Min.Y != 48 {
					t.Errorf("the strip in %v is %d high", window.size, g.board.Min.Y)
				}
			}
		}
	}
	if got := cameraCellSize(shippedMaze("sprout.txt"), courseBoard.Size()); got != 36 {
		t.Errorf("sprout has cells of %d in the course's window, want 36", got)
	}
}

func TestASmallMazeShowsWhole(t *testing.T) {
	for _, board := range []image.Rectangle{Box(0, 100, 640, 350), Box(0, 150, 390, 500), Box(0, 100, 700, 210)} {
		g := newPacmanGame(emptyMaze(13, 21, true), 1)
		g.View = cameraOn(0)
		g.View.WholeIfRoomy = true
		if port := g.viewportFor(board); !port.showsAll() {
			t.Errorf("on %v the maze is %v", board, port.maze)
		}
	}
}

func TestPeopleAreAlwaysInView(t *testing.T) {
	mazes := map[string]*pacman.Map{
		"sprout":  shippedMaze("sprout.txt"),
		"islands": shippedMaze("islands.txt"),
		"closed":  emptyMaze(30, 60, true),
	}
	for name, maze := range mazes {
		for _, people := range [][]int{{1}, {0, 3}, {0, 1, 2, 3}} {
			for _, board := range []image.Rectangle{courseBoard, Box(0, 90, 390, 547), Box(0, 48, 844, 240)} {
				g := newPacmanGame(maze, 4)
				g.View = cameraOn(people...)
				for range 1500 {
					g.port = g.viewportFor(board)
					for _, seat := range people {
						if !g.pointOf(seat).In(g.port.window) || !g.port.window.In(board) {
							t.Fatalf("%s, %v, tick %d: seat %d of %v is out of view",
								name, board, g.state.Tick(), seat, people)
						}
					}
					g.play(1)
				}
			}
		}
	}
}

func TestNothingJumpsWhenAPacmanWraps(t *testing.T) {
	for _, direction := range pacman.Directions() {
		g := newPacmanGame(emptyMaze(40, 60, false), 1)
		g.steer = func(int) pacman.Action { return direction }
		g.View = cameraOn(0)
		g.port = g.viewportFor(courseBoard)
		for range 3 * 60 * pacman.MoveTicks {
			before, pointBefore := g.port.maze, g.pointOf(0)
			g.play(1)
			g.port = g.viewportFor(courseBoard)
			scrolled := math.Abs(shorterWay(float64(before.Min.X), float64(g.port.maze.Min.X), float64(before.Dx())))
			scrolled += math.Abs(shorterWay(float64(before.Min.Y), float64(g.port.maze.Min.Y), float64(before.Dy())))
			moved := g.pointOf(0).Sub(pointBefore)
			// With boots, a pacman goes 6 pixels in a tick.
			if scrolled > 9 || abs(moved.X)+abs(moved.Y) > 7 {
				t.Fatalf("going %v, at tick %d the maze moves %v and the pacman %v",
					direction, g.state.Tick(), scrolled, moved)
			}
		}
		ahead := Centre(courseBoard).Sub(g.pointOf(0))
		if step := direction.Offset(); ahead.X*step.Y+ahead.Y*step.X < 24 {
			t.Errorf("going %v, the camera is only %v ahead", direction, ahead)
		}
	}
}

func TestCameraHoldsStillWhereTheMazeFits(t *testing.T) {
	g := newPacmanGame(shippedMaze("sprout.txt"), 4)
	g.View = cameraOn()
	for range 900 {
		g.play(1)
		port := g.viewportFor(courseBoard)
		if port.maze.Min.Y != 61 || port.window.Min.Y != 61 || port.window.Dy() != 540 {
			t.Fatalf("at tick %d the maze is at %v in %v", g.state.Tick(), port.maze, port.window)
		}
	}
}

func TestCameraStopsAtAClosedBorder(t *testing.T) {
	g := newPacmanGame(emptyMaze(40, 60, true), 1)
	g.View = cameraOn(0)
	if port := g.viewportFor(courseBoard); port.maze.Min != courseBoard.Min {
		t.Errorf("the maze starts at %v, want %v", port.maze.Min, courseBoard.Min)
	}
}

func TestZoomIsSmoothAndMakesNoImages(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(emptyMaze(50, 90, false), 4)
	g.steer = func(seat int) pacman.Action { return [...]pacman.Action{pacman.Left, pacman.Right, 0, 0}[seat] }
	g.View = cameraOn(0, 1)
	images := map[*image.RGBA]bool{}
	size, smallest, largestLater := 24.0, 24.0, 0.0
	for range 900 {
		for _, call := range g.record(skin, courseWindow.area()).calls {
			images[call.image] = true
		}
		if math.Abs(g.camera.cellSize-size) > 0.5 {
			t.Fatalf("at tick %d cells go from %v to %v", g.state.Tick(), size, g.camera.cellSize)
		}
		size = g.camera.cellSize
		smallest = min(smallest, size)
		if smallest < 16 {
			largestLater = max(largestLater, size)
		}
		g.play(1)
	}
	if largestLater < 23 {
		t.Errorf("cells shrink to %v, and then grow to %v when the people meet again", smallest, largestLater)
	}
	if len(images) > 60 {
		t.Errorf("the zoom used %d images", len(images))
	}
}

func TestSeekingGivesTheSamePicture(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	for _, people := range [][]int{nil, {2}, {0, 1}} {
		t.Run(fmt.Sprint(people), func(t *testing.T) {
			watched := newPacmanGame(shippedMaze("islands.txt"), 4)
			for tick := range 600 {
				watched.View = cameraOn(people...)
				watched.View.Camera = tick/100 != 2
				watched.record(skin, sidewaysPhone.area())
				watched.play(1)
			}
			sought := newPacmanGame(shippedMaze("islands.txt"), 4)
			sought.play(600)
			sought.View = cameraOn(3)
			sought.record(skin, uprightPhone.area())
			sought.View = cameraOn(people...)
			want := watched.image(skin, sidewaysPhone)
			for range 2 {
				if !bytes.Equal(sought.image(skin, sidewaysPhone).Pix, want.Pix) {
					t.Fatal("the pictures differ")
				}
			}
		})
	}
}

func TestDirectorHoldsItsSubjectAndSeesMostThefts(t *testing.T) {
	g := newPacmanGame(shippedMaze("sprout.txt"), 4)
	g.View = cameraOn()
	var subject, since, changes, thefts, seen int
	for !g.state.Over() {
		g.play(1)
		g.port = g.viewportFor(courseBoard)
		if g.director.subject != subject {
			if held := g.state.Tick() - since; held < 2*pacman.TicksPerSecond {
				t.Fatalf("a subject was held for %d ticks", held)
			}
			subject, since = g.director.subject, g.state.Tick()
			changes++
		}
		if g.state.Tick()-since > 100 && !g.isInView(subject) {
			t.Fatalf("at tick %d the subject is out of view", g.state.Tick())
		}
		for _, event := range g.state.Events() {
			if isTheft(event) {
				thefts++
				if g.isInView(event.Victim) {
					seen++
				}
			}
		}
	}
	if changes == 0 || changes > 30 || thefts == 0 || 4*seen < 3*thefts {
		t.Errorf("the subject changed %d times, and %d of %d thefts were in view", changes, seen, thefts)
	}
}
