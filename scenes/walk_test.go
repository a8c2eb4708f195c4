package scenes

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var walks = flag.Int("walks", 4, "the number of random walks through the screens")

const stepsPerWalk = 600

// TestRandomWalk passes unless something panics. A seed fixes what the user does, but not how fast the bots answer.
func TestRandomWalk(t *testing.T) {
	for seed := range int64(*walks) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := walker{user: newUserInTempFolder(t), random: game.NewRand(seed)}
			for range stepsPerWalk {
				if w.app.scenes.empty() {
					w.openMenu()
					w.wait(1)
				}
				w.stayInFolder()
				w.step()
			}
		})
	}
}

type walker struct {
	*user
	random *rand.Rand
}

// stayInFolder takes away any path that leads out of the working folder. Otherwise the walk might save a map
// elsewhere, or pick one of the machine's programs as a player.
func (w walker) stayInFolder() {
	var fields []*ui.Field
	switch s := w.app.scenes.top().(type) {
	case *pickerScene:
		if !strings.HasPrefix(s.dir, testkit.Must(os.Getwd())) {
			w.doAndSettle(input.Input{Pressed: input.Back})
		}
	case *exportScene:
		fields = append(fields, &s.pathField)
	case *playOnScene:
		fields = append(fields, &s.rival.Field)
	case *moreScene:
		fields = append(fields, &s.setup.mapField.Field)
		for seat := range s.setup.players {
			fields = append(fields, &s.setup.players[seat].Field)
		}
	}
	for _, field := range fields {
		if !filepath.IsLocal(pathIn(field)) {
			field.Set("")
		}
	}
}

func (w walker) step() {
	switch percent := w.random.IntN(100); {
	case percent < 35:
		w.doAndSettle(clickOn(w.pointOnAControl()))
	case percent < 65:
		w.doAndSettle(input.Input{Pressed: w.key()})
	case percent < 70:
		// A quick user can click and press a key in one tick. It is no key that edits, so a path stays as checked.
		in := clickOn(w.pointOnAControl())
		in.Pressed = pick(w.random, []input.Action{input.Back, input.Confirm, input.Undo, input.Restart})
		w.doAndSettle(in)
	case percent < 78:
		w.doAndSettle(input.Input{Pointer: w.point(), Press: true, Moved: true, Held: true})
	case percent < 84:
		w.drag()
	case percent < 89:
		// There is no dot, slash, colon or equals sign here, so typing makes no path or command.
		w.doAndSettle(input.Input{Text: pick(w.random, []string{"e", "g", "7", " ", "芽", "human"})})
	case percent < 91:
		w.doAndSettle(input.Input{Pointer: w.point(), Dropped: pick(w.random, []string{"My map.txt", "folder"})})
	case percent < 94:
		w.doAndSettle(input.Input{Pointer: w.point(), Scroll: w.random.IntN(21) - 10})
	case percent < 97:
		window := smallestWindow.Add(image.Pt(w.random.IntN(1500), w.random.IntN(1000)))
		w.size = layoutSize(window, 1)
		w.device = input.Device(w.random.IntN(3))
		w.wait(1)
	default:
		w.wait(ticksPerSecond)
	}
}

// drag paints if it starts on an editor's map, and steers in a real-time game.
func (w walker) drag() {
	screen := w.screenName()
	w.do(input.Input{Pointer: w.point(), Press: true, Moved: true, Held: true})
	if w.screenName() == screen {
		in := input.Input{Pointer: w.point(), Moved: true, Held: true}
		in.Sticks[0].Pressed = pick(w.random, []input.Action{input.Up, input.Down, input.Left, input.Right})
		w.doAndSettle(in)
	}
	if w.screenName() == screen {
		w.doAndSettle(input.Input{Pointer: w.point(), Release: true})
	}
}

func (w walker) key() input.Action {
	// Half of the keys are those that move about, or the walk would seldom get anywhere.
	if w.random.IntN(2) == 0 {
		return pick(w.random, []input.Action{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Next})
	}
	return pick(w.random, input.AllActions())
}

func (w walker) point() image.Point {
	return image.Pt(w.random.IntN(w.size.X), w.random.IntN(w.size.Y))
}

// pointOnAControl leaves out the key bar if it can, because the keys get their turn anyway.
func (w walker) pointOnAControl() image.Point {
	var points []image.Point
	for _, control := range w.controls() {
		if centre := sprites.Centre(control); centre.In(w.app.frame.Area) {
			points = append(points, centre)
		}
	}
	if len(points) == 0 {
		return w.point()
	}
	return pick(w.random, points)
}

func pick[T image.Point | input.Action | string](random *rand.Rand, choices []T) T {
	return choices[random.IntN(len(choices))]
}
