package sprites

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPacmanGoldenPictures(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	custom, _ := loadShippedSkin(t, "imgs_custom", skin)
	g := newPacmanGame(shippedMaze("sprout.txt"), 4)
	g.View = cameraOn(0)
	g.playToTheft(t, 1500)
	testkit.Golden(t, "pacman-theft-upright", g.image(skin, uprightPhone))
	g.play(200)
	testkit.Golden(t, "pacman-camera", g.image(skin, courseWindow))
	g.View = cameraOn(0, 1)
	g.View.Chart = true
	testkit.Golden(t, "pacman-two-people-custom", g.image(custom, sidewaysPhone))
	g.View = PacmanView{}
	testkit.Golden(t, "pacman-whole", g.image(skin, reportWindow))
}

func TestPacmanDrawsAnyMazeInAnyArea(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	mazes := []*pacman.Map{
		shippedMaze("test.txt"), emptyMaze(1, 5, false), emptyMaze(200, 200, true),
		emptyMaze(1, pacman.MaxCells, false), emptyMaze(pacman.MaxCells, 1, false),
	}
	sizes := []image.Point{{}, {1, 1}, {3, 300}, {300, 3}, {100, 40}, {60, 91}, {700, 49}, {390, 720}, {960, 614}}
	views := []PacmanView{{}, {Chart: true}, cameraOn(), cameraOn(0, 2, -1, 9), {Camera: true, Chart: true}}
	for _, maze := range mazes {
		g := newPacmanGame(maze, 4)
		g.steer = func(seat int) pacman.Action { return pacman.Directions()[seat] }
		g.play(200)
		g.thefts = []popup{{Event: pacman.Event{Seat: 2, Victim: 3}, tick: 200}}
		var list List
		p := Painter{Canvas: &list, Skin: skin}
		for _, size := range sizes {
			for _, view := range views {
				g.View = view
				list.Reset()
				area := Box(5, 7, size.X, size.Y)
				g.DrawBoard(p, area)
				g.DrawChart(p, area)
				g.Draw(p, area)
				g.PointOut(p, []int{0, 1}, 0)
				p.Thoughts(g.Pacman, &game.Decision{Debug: "@say hi\n@path 0 0 0 1 1 0\n@mark 0 0"})
				for _, call := range list.calls {
					if call.image != nil && (call.image.Rect.Empty() || !call.image.Rect.In(Box(0, 0, 4096, 4096))) {
						t.Fatalf("%v in %v uses an image of %v", cellsOf(maze), size, call.image.Rect)
					}
				}
				if len(list.calls) > 10_000 {
					t.Errorf("%v in %v with %v takes %d calls", cellsOf(maze), size, g.View, len(list.calls))
				}
			}
		}
	}
}

func TestWholeMazeFillsItsRoom(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	for _, name := range shippedMazes {
		g := newPacmanGame(shippedMaze(name), 4)
		for _, size := range []image.Point{{100, 40}, {390, 630}, {844, 292}, {896, 472}, {960, 566}} {
			area := image.Rectangle{Max: size}
			g.DrawBoard(Painter{Canvas: &List{}, Skin: skin}, area)
			shown := g.port.window
			if !shown.In(area) || (100*shown.Dx() < 95*size.X && 100*shown.Dy() < 95*size.Y) {
				t.Errorf("%s in %v is at %v", name, size, shown)
			}
		}
	}
}

func TestEditorsMazeHasEqualCellsAsLargeAsFit(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	maze := Maze{Map: shippedMaze("test.txt")}
	got := maze.Draw(Painter{Canvas: &List{}, Skin: skin}, Box(0, 0, 370, 400))
	if want := image.Pt(21*17, 11*17); got.Size() != want {
		t.Errorf("the maze is %v, want %v", got.Size(), want)
	}
}

func textsOf(list *List) []string {
	var texts []string
	for _, call := range list.calls {
		if call.kind == textCall {
			texts = append(texts, call.text)
		}
	}
	return texts
}

func TestWhatEachViewOfPacmanShows(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	const legend, chart, seed = "steal half", "0:00", "seed 2021"
	corner := image.Pt(48, 48)
	tests := []struct {
		view       PacmanView
		secretSeed bool
		want       []string
	}{
		{view: PacmanView{}, want: []string{legend, chart, seed}},
		{view: PacmanView{}, secretSeed: true, want: []string{legend, chart}},
		{view: PacmanView{Corner: corner}, want: []string{legend, seed}},
		{view: PacmanView{Corner: corner, Chart: true}, want: []string{legend, chart, seed}},
		{view: PacmanView{Camera: true}, want: []string{seed}},
		{view: PacmanView{Camera: true, Chart: true}, want: []string{chart, seed}},
	}
	for _, test := range tests {
		g := newPacmanGame(shippedMaze("sprout.txt"), 4)
		g.View = test.view
		g.cast.SecretSeed = test.secretSeed
		texts := textsOf(g.record(skin, reportWindow.area()))
		for _, text := range []string{legend, chart, seed} {
			if got := slices.Contains(texts, text); got != slices.Contains(test.want, text) {
				t.Errorf("with %+v, showing %q is %v", test, text, got)
			}
		}
	}
}

func TestCornerStaysFreeAndFaultsShow(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(shippedMaze("rings.txt"), 4)
	g.state.Step([]game.Decision{{Seat: 0, Fault: &game.Fault{Gone: true}}, {Seat: 1, Fault: &game.Fault{}}})
	g.Stepped(nil)
	g.View = cameraOn()
	for _, window := range pacmanWindows {
		picture := g.image(skin, window)
		for y := range 48 {
			for x := window.size.X - 96; x < window.size.X; x++ {
				if picture.At(x, y) != picture.At(0, 0) {
					t.Fatalf("in %v, the corner is drawn on at %d, %d", window.size, x, y)
				}
			}
		}
		texts := textsOf(g.record(skin, window.area()))
		hasFault := slices.Contains(texts, "1 fault") || slices.Contains(texts, "1!")
		if !hasFault || !slices.Contains(texts, "out") {
			t.Errorf("in %v, the texts are %q", window.size, texts)
		}
	}
}

func TestTheftBannerFitsAndSparesTheFollowedPacman(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(shippedMaze("islands.txt"), 4)
	g.playToTheft(t, 0)
	for len(g.thefts) > 0 {
		for _, window := range pacmanWindows {
			for seat := range 4 {
				g.View = cameraOn(seat)
				texts := textsOf(g.record(skin, window.area()))
				banner := g.drawThefts(Painter{Canvas: &List{}, Skin: skin}, g.board, nil)
				if !banner.In(window.area()) || banner.Overlaps(g.port.figureBox(g.pointOf(seat))) {
					t.Fatalf("in %v the banner is at %v, and seat %d at %v", window.size, banner, seat, g.pointOf(seat))
				}
				if !strings.Contains(strings.Join(texts, " "), " robs ") {
					t.Fatalf("in %v the texts are %q", window.size, texts)
				}
			}
		}
		g.play(20)
	}
}

func TestTheftBannerShortensLongNames(t *testing.T) {
	g := newPacmanGame(shippedMaze("test.txt"), 4)
	tests := []struct {
		theft pacman.Event
		width int
		want  []string
	}{
		{pacman.Event{Seat: 1, Victim: 0, Points: 340}, 960, []string{"ai2-2 robs Ann of 340!"}},
		{pacman.Event{Seat: 1, Victim: 0}, 960, []string{"ai2-2 robs Ann of nothing!"}},
		{pacman.Event{Seat: 3, Victim: 2, Points: 1234}, 390, []string{"資訊之… robs a_bot_wi…", "of 1234!"}},
	}
	for _, test := range tests {
		banner := g.newTheftBanner(test.theft, image.Pt(test.width, 500))
		if !slices.Equal(banner.lines, test.want) || banner.size().X > test.width {
			t.Errorf("the banner is %q of %v, want %q", banner.lines, banner.size(), test.want)
		}
	}
}

func TestMarkersPointTheShorterWayRound(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(emptyMaze(15, 100, false), 4)
	// Seat 1 ends 70 columns to the right, which is 30 to the left.
	g.steer = func(seat int) pacman.Action {
		if seat == 1 && g.state.Pacman(1).Cell.Y < 71 {
			return pacman.Right
		}
		return pacman.Stay
	}
	g.play(80 * pacman.MoveTicks)
	g.View = cameraOn(0)
	g.record(skin, courseWindow.area())
	markers := slices.DeleteFunc(g.markers(skin.Colors), func(m edgeMarker) bool { return m.icon == "star" })
	if len(markers) != 1 || markers[0].direction(g.port.window) != image.Pt(-1, 0) {
		t.Errorf("the markers are %+v, want one that points left", markers)
	}
}

func TestSmallMapGetsOutOfTheWay(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(emptyMaze(30, 60, true), 1)
	g.View = cameraOn(0)
	for _, direction := range []pacman.Action{pacman.Down, pacman.Right} {
		g.steer = func(int) pacman.Action { return direction }
		for range 60 {
			g.play(pacman.MoveTicks)
			g.record(skin, courseWindow.area())
			if g.freeCorner(g.smallMapSize(), nil).Overlaps(g.port.figureBox(g.pointOf(0))) {
				t.Fatalf("at tick %d the small map covers the pacman", g.state.Tick())
			}
		}
	}
}

func TestPlaceAndThoughtsUnderTheCamera(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	g := newPacmanGame(shippedMaze("sprout.txt"), 4)
	g.View = cameraOn(0)
	g.record(skin, uprightPhone.area())
	own := g.Place(1, 1)
	if Centre(own) != g.pointOf(0) || own.Dx() != 36 {
		t.Errorf("the pacman is at %v, and its cell at %v", g.pointOf(0), own)
	}
	if got, want := g.Place(1, 71), own.Sub(image.Pt(72, 0)); got != want {
		t.Errorf("a cell across the border is at %v, want %v", got, want)
	}
	if got := g.Place(1, 30); !got.Empty() {
		t.Errorf("a cell out of view is at %v", got)
	}

	g.View = cameraOn(1)
	g.record(skin, sidewaysPhone.area())
	canvas := NewRaster(sidewaysPhone.size)
	var marks strings.Builder
	for _, row := range strings.Fields("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14") {
		marks.WriteString("@mark " + row + " 1\n")
	}
	Painter{Canvas: canvas, Skin: skin}.Thoughts(g.Pacman, &game.Decision{Debug: marks.String()})
	stripBytes := canvas.Image.PixOffset(0, g.board.Min.Y)
	if slices.Max(canvas.Image.Pix[:stripBytes]) != 0 || slices.Max(canvas.Image.Pix) == 0 {
		t.Error("the marks must be on the board, and only there")
	}
}

func TestPointOutLabelsPeople(t *testing.T) {
	skin, _ := loadShippedSkin(t, "imgs", nil)
	for want, people := range map[string][]int{"YOU": {1}, "Ann ai2-2": {0, 1}} {
		g := newPacmanGame(shippedMaze("sprout.txt"), 4)
		g.View = cameraOn(people...)
		g.record(skin, courseWindow.area())
		var list List
		g.PointOut(Painter{Canvas: &list, Skin: skin}, people, 0)
		// Bold text is drawn twice.
		if got := strings.Join(slices.Compact(textsOf(&list)), " "); got != want {
			t.Errorf("the labels are %q, want %q", got, want)
		}
	}
}
