package scenes

import (
	"image"
	"image/color"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const testSeed = 2021

var (
	// shippedGames are the games without Nim, for the golden pictures that list them.
	shippedGames = catalog.All()
	defaultSkin  = testkit.Must(assets.DefaultSkin())

	uprightPhone  = image.Pt(390, 720)
	sidewaysPhone = image.Pt(844, 340)
)

// TestMain adds a fourth game, of which the scenes know nothing.
func TestMain(m *testing.M) {
	catalog.Add(nim.Game)
	m.Run()
}

// user drives the scenes as a person does, but with no display.
type user struct {
	t      *testing.T
	app    *app
	size   image.Point
	device input.Device
	// records are the games that have reached their end.
	records []*game.Record
	// clipboard has what was copied last.
	clipboard string
}

func newUser(t *testing.T) *user {
	t.Helper()
	return newUserOf(t, Window{Skin: defaultSkin})
}

func newUserWithSkin(t *testing.T, dir string) *user {
	t.Helper()
	return newUserOf(t, Window{SkinName: dir})
}

func newUserOf(t *testing.T, w Window) *user {
	t.Helper()
	u := &user{t: t, size: courseSize}
	w.Seed = new(int64(testSeed))
	w.Finished = func(record *game.Record) error {
		u.records = append(u.records, record)
		return nil
	}
	u.app = testkit.Must(newApp(w))
	u.app.now = func() time.Time { return testDay }
	u.app.copyText = u.copyText
	t.Cleanup(u.app.close)
	return u
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readFile(path string) string {
	return string(testkit.Must(os.ReadFile(path)))
}

// openMenu does what `botcade` does.
func (u *user) openMenu() {
	u.app.goToMenu()
	u.app.switchScenes()
}

// play does what `botcade play` does. The move time is so long that a busy machine causes no faults.
func (u *user) play(g *gamedef.Game, mapPath string, players ...string) {
	u.t.Helper()
	series := schedule.NewSeries(g, testSeed)
	series.Limits.MoveTime = time.Minute
	u.playSeries(series, mapPath, players...)
}

func (u *user) playSeries(series schedule.Series, mapPath string, players ...string) {
	u.t.Helper()
	if err := u.app.loadMap(&series, mapPath); err != nil {
		u.t.Fatal(err)
	}
	entrants := testkit.Must(entry.ResolveAll(u.t.Context(), series.Game, players, u.app.entries))
	if err := u.app.openSeries(series, entrants); err != nil {
		u.t.Fatal(err)
	}
	u.app.switchScenes()
}

// closeWindow clicks the window's own close button.
func (u *user) closeWindow() {
	u.app.quit()
	u.app.switchScenes()
}

// do runs one tick.
func (u *user) do(in input.Input) {
	in.Prompts = input.Prompts{Device: u.device, Keymap: u.app.prefs.Keys}
	u.app.update(in, u.size)
}

// press presses keys, one in each tick.
func (u *user) press(actions ...input.Action) {
	for _, action := range actions {
		u.do(input.Input{Pressed: action})
	}
}

func (u *user) wait(ticks int) {
	for range ticks {
		u.do(input.Input{})
	}
}

func (u *user) typeText(text string) {
	u.do(input.Input{Text: text})
}

func clickOn(point image.Point) input.Input {
	return input.Input{Pointer: point, Press: true, Release: true, Moved: true}
}

// click waits for a text to show, and clicks on it.
func (u *user) click(text string) {
	u.t.Helper()
	// What was drawn last may belong to a scene that has just been left.
	u.wait(1)
	u.waitUntil("the screen has "+text, func() bool {
		corner, found := u.texts()[text]
		if found && corner.Y > u.size.Y-ui.RowHeight && u.controlAt(corner).Empty() {
			u.press(input.PageDown)
			return false
		}
		return found
	})
	corner := u.texts()[text]
	u.do(clickOn(corner.Add(image.Pt(3, sprites.LineHeight/2))))
}

// waitUntil runs ticks until a condition holds. The time limit only keeps a failure from hanging.
func (u *user) waitUntil(what string, done func() bool) {
	u.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting until %s; the screen says %q", what, slices.Sorted(maps.Keys(u.texts())))
		}
		u.wait(1)
	}
}

func (u *user) waitFor(text string) {
	u.t.Helper()
	u.waitUntil("the screen says "+text, func() bool { return u.sees(text) })
}

// textFinder is a canvas that notes where each text is last drawn, which is on top.
type textFinder struct {
	sprites.List
	places map[string]image.Point
}

func (f *textFinder) Text(text string, at image.Point, _ int, _ color.NRGBA) {
	f.places[text] = at
}

func (u *user) texts() map[string]image.Point {
	finder := &textFinder{places: map[string]image.Point{}}
	u.app.drawing.Replay(finder)
	return finder.places
}

// controlAt returns an empty rectangle if no control is at a point.
func (u *user) controlAt(point image.Point) image.Rectangle {
	for _, control := range u.app.frame.Controls {
		if point.In(control) {
			return control
		}
	}
	return image.Rectangle{}
}

func (u *user) sees(part string) bool {
	for text := range u.texts() {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// wantPicture compares the screen with a golden picture.
func (u *user) wantPicture(name string) {
	u.t.Helper()
	// How far a fade has got depends on how long the scene's goroutines took.
	u.waitUntil("the fade is over", func() bool { return !u.app.fading() })
	testkit.Golden(u.t, name, u.screenshot())
}

func (u *user) screenshot() *image.RGBA {
	raster := sprites.NewRaster(u.size)
	u.app.drawing.Replay(raster)
	return raster.Image
}

// leaveGame goes through the pause menu.
func (u *user) leaveGame() {
	u.t.Helper()
	u.wait(1)
	u.press(input.Back)
	u.click("Leave game")
}

func (u *user) sceneCount() int {
	return len(u.app.scenes.stack)
}

// game returns the game that is on the screen.
func (u *user) game() *liveGame {
	u.t.Helper()
	switch s := u.app.scenes.top().(type) {
	case *turnsScene:
		return s.game
	case *realTimeScene:
		return s.game
	default:
		u.t.Fatalf("the screen is a %T, and no game", s)
		return nil
	}
}

func (u *user) setup() *setupScene {
	return u.app.scenes.top().(*setupScene)
}

func (u *user) editor() *editorScene {
	return u.app.scenes.top().(*editorScene)
}
