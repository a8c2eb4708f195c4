package sprites

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

// pacmanWindow is a window's size, and the height of the bar that it keeps for itself.
type pacmanWindow struct {
	size image.Point
	bar  int
}

func (w pacmanWindow) area() image.Rectangle { return Box(0, 0, w.size.X, w.size.Y-w.bar) }

var (
	uprightPhone  = pacmanWindow{size: image.Pt(390, 720)}
	sidewaysPhone = pacmanWindow{size: image.Pt(844, 340)}
	courseWindow  = pacmanWindow{size: image.Pt(960, 640), bar: 26}
	wideWindow    = pacmanWindow{size: image.Pt(960, 540), bar: 26}
	reportWindow  = pacmanWindow{size: image.Pt(896, 520)}
	pacmanWindows = []pacmanWindow{uprightPhone, sidewaysPhone, courseWindow, wideWindow}
	shippedMazes  = []string{"sprout.txt", "islands.txt", "rings.txt", "custom_map.txt", "test.txt"}
)

func cameraOn(people ...int) PacmanView {
	return PacmanView{Camera: true, People: people, Corner: image.Pt(96, 48)}
}

func shippedMaze(name string) *pacman.Map {
	return testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile(filepath.Join("..", "maps", name)))))
}

// emptyMaze has no walls, or only some round its border. Everybody starts near the top left.
func emptyMaze(rows, columns int, walled bool) *pacman.Map {
	lines := []string{fmt.Sprint(rows, columns)}
	for row := range rows {
		switch {
		case !walled:
			lines = append(lines, strings.Repeat(".", columns))
		case row == 0 || row == rows-1:
			lines = append(lines, strings.Repeat("#", columns))
		default:
			lines = append(lines, "#"+strings.Repeat(".", columns-2)+"#")
		}
	}
	starts := []string{"1 1", "1 1 1 2 1 3 1 4"}
	if rows == 1 {
		starts = []string{"0 1", "0 1 0 2 0 3 0 4"}
	} else if columns == 1 {
		starts = []string{"1 0", "1 0 2 0 3 0 4 0"}
	}
	return testkit.Must(pacman.ParseMap([]byte(strings.Join(append(lines, starts...), "\n"))))
}

// pacmanGame is a game with its picture.
type pacmanGame struct {
	*Pacman
	// steer chooses the moves.
	steer func(seat int) pacman.Action
}

func newPacmanGame(m *pacman.Map, seats int) *pacmanGame {
	const seed = 2021
	state := testkit.Must(pacman.New(m, seats, seed))
	cast := Cast{
		Setup: game.Setup{MapName: "maze.txt", Seed: seed},
		Names: []string{"Ann", "ai2-2", "a_bot_with_a_very_long_name", "資訊之芽的小精靈"},
	}
	g := &pacmanGame{Pacman: NewPacman(state, cast)}
	g.steer = g.hunt
	return g
}

// hunt goes for a rival if it has the star, and else for the nearest item. Odd seats prefer the star.
func (g *pacmanGame) hunt(seat int) pacman.Action {
	h := g.state.View(seat, game.Time{}).(pacman.View)
	var targets []pacman.Coord
	switch {
	case h.PacmanPowerupCD(0) > 0:
		for rival := 1; rival < h.PacmanCount(); rival++ {
			targets = append(targets, h.PacmanCoord(rival))
		}
	case seat%2 == 1 && len(h.Stars()) > 0:
		targets = h.Stars()
	default:
		for item := range pacman.ItemKinds {
			targets = append(targets, h.Items(item)...)
		}
	}
	target, _ := h.Nearest(targets)
	return h.Shortcut(target)
}

func (g *pacmanGame) play(ticks int) {
	for range ticks {
		var decisions []game.Decision
		for _, seat := range g.state.Deciding(nil) {
			decisions = append(decisions, game.Decision{Seat: seat, Move: g.steer(seat).String()})
		}
		g.state.Step(decisions)
		g.Stepped(decisions)
	}
}

// playToTheft stops a little after the first theft that follows some tick.
func (g *pacmanGame) playToTheft(t *testing.T, after int) {
	t.Helper()
	g.play(after)
	for len(g.thefts) == 0 || g.thefts[0].tick < after {
		if g.state.Over() {
			t.Fatal("nobody was robbed")
		}
		g.play(1)
	}
	g.play(8)
}

func (g *pacmanGame) image(skin *Skin, w pacmanWindow) *image.RGBA {
	canvas := NewRaster(w.size)
	canvas.Fill(canvas.Image.Rect, skin.Colors.Background)
	g.Draw(Painter{Canvas: canvas, Skin: skin}, w.area())
	return canvas.Image
}

// record draws without the cost of pixels.
func (g *pacmanGame) record(skin *Skin, area image.Rectangle) *List {
	var list List
	g.Draw(Painter{Canvas: &list, Skin: skin}, area)
	return &list
}
