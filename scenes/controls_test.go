package scenes

import (
	"fmt"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

var sampleRecord = readFile("../internal/catalog/testdata/ataxx-v1.json")

// newUserInTempFolder works in a folder that has a map file for each game, and a folder to browse into.
func newUserInTempFolder(t *testing.T) *user {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, g := range catalog.All() {
		writeFile(t, newMapName+g.Maps.Extension, "no map yet")
	}
	writeFile(t, "My sprout.txt", "in the way of an export")
	writeFile(t, "old.json", "in the way of an export")
	writeFile(t, "mine.fen", "in the way of an export")
	if err := os.Mkdir("folder", 0o755); err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	u.size = uprightPhone
	testkit.Check(t, u.app.saves.Create(saves.Maps, "mine.fen", []byte("startpos")))
	testkit.Check(t, u.app.saves.Create(saves.Recent, "old.json", []byte(sampleRecord)))
	return u
}

// doAndSettle runs a tick, and then waits for the screen that it leads to.
func (u *user) doAndSettle(in input.Input) {
	u.do(in)
	if u.app.scenes.empty() {
		return
	}
	u.waitUntil("the players are built", func() bool {
		switch s := u.app.scenes.top().(type) {
		case *setupScene:
			return s.building == nil
		case *moreScene:
			return s.setup.building == nil
		case *briefingScene:
			return s.building == nil
		case *playOnScene:
			return s.building == nil
		default:
			return true
		}
	})
	u.wait(1)
}

// controls returns the areas that listened for a click in the last tick.
func (u *user) controls() []image.Rectangle {
	var controls []image.Rectangle
	for _, area := range u.app.frame.Controls {
		if !slices.Contains(controls, area) {
			controls = append(controls, area)
		}
	}
	return controls
}

// screenName tells apart the screens that have different controls, or whose controls do different things.
func (u *user) screenName() string {
	if u.app.scenes.empty() {
		return "closed"
	}
	switch s := u.app.scenes.top().(type) {
	case *setupScene:
		return fmt.Sprintf("set-up of %s for %d", s.game.Name, s.seats)
	case *exportScene:
		return "export of " + s.pathField.Text()
	case *moreScene:
		return "more of " + s.setup.game.Name
	case *pauseScene:
		return "pause of " + s.screen.game.series.Game.Name
	case *helpScene:
		return "help of " + s.game.Name
	case *pickerScene:
		return "picker of " + s.title
	case *questionScene:
		return "question " + s.title
	case *replayScene:
		return "replay of " + s.playback.Game.Name
	case *editorScene:
		if s.unsaved() {
			return "changed editor of " + s.series.Game.Name
		}
		return "editor of " + s.series.Game.Name
	case *turnsScene, *realTimeScene:
		if u.game().record != nil {
			return "results of " + u.game().series.Game.Name
		}
		return "game of " + u.game().series.Game.Name
	default:
		return fmt.Sprintf("%T", s)
	}
}

// route is a way to a screen: how the window opens, and what the user does then.
type route struct {
	open   func(*user)
	inputs []input.Input
}

func (r route) follow(t *testing.T) *user {
	t.Helper()
	u := newUserInTempFolder(t)
	r.open(u)
	u.wait(1)
	for _, in := range r.inputs {
		u.doAndSettle(in)
	}
	return u
}

// playToTheEnd shows the results of a game between bots, without drawing the game on the way.
func (u *user) playToTheEnd(g *gamedef.Game) {
	u.play(g, "", slices.Repeat([]string{g.Bots.Filler}, g.MostSeats())...)
	u.skipToResults()
}

func (u *user) skipToResults() {
	live := u.game()
	for !live.over() {
		live.advance(time.Now().Add(time.Second))
		live.picture.Animate(sprites.Forever)
	}
	u.waitFor("Rematch")
}

// explorer finds screens by pressing the controls of those that it knows.
type explorer struct {
	// routes lead to every screen that has been found.
	routes map[string]route
	// waiting names the screens whose controls are still to be pressed.
	waiting []string
}

func (e *explorer) note(name string, r route) {
	if _, known := e.routes[name]; !known && name != "closed" {
		e.waiting = append(e.waiting, name)
		e.routes[name] = r
	}
}

// pressEverything clicks each control of a screen, and then presses each key there.
func (e *explorer) pressEverything(t *testing.T, name string) {
	r := e.routes[name]
	u := r.follow(t)
	if got := u.screenName(); got != name {
		t.Fatalf("the route leads to the %s", got)
	}
	controls := u.controls()
	var inputs []input.Input
	for _, control := range controls {
		inputs = append(inputs, clickOn(sprites.Centre(control)))
	}
	for _, action := range input.AllActions() {
		inputs = append(inputs, input.Input{Pressed: action})
	}

	done := slices.Clone(r.inputs)
	for _, in := range inputs {
		u.doAndSettle(in)
		u.checkControls()
		done = append(done, in)
		e.note(u.screenName(), route{open: r.open, inputs: slices.Clone(done)})
		// Starting over takes time, so it is done only if the other controls are no longer where they were.
		if u.screenName() != name || !slices.Equal(u.controls(), controls) {
			u.app.close()
			u = r.follow(t)
			done = slices.Clone(r.inputs)
		}
	}
}

func TestEveryControlOfEveryScreen(t *testing.T) {
	var openings []func(*user)
	for _, g := range catalog.All() {
		openings = append(openings,
			func(u *user) { u.play(g, "") },
			func(u *user) { u.playToTheEnd(g) },
		)
	}
	// An analysis that is still running would have other controls each time.
	analysed := func(u *user) { u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil))) }
	openings = append(openings, (*user).openMenu, analysed)

	e := &explorer{routes: map[string]route{}}
	for _, open := range openings {
		r := route{open: open}
		u := r.follow(t)
		e.note(u.screenName(), r)
		u.app.close()
	}
	for len(e.waiting) > 0 {
		name := e.waiting[0]
		e.waiting = e.waiting[1:]
		t.Run(name, func(t *testing.T) { e.pressEverything(t, name) })
	}

	// These are the screens that lie deepest. If they were found, the search works.
	deepest := []string{"question Save the map?", "question Replace the file?", "question Delete it?",
		"question Replay", "picker of Player 1", "picker of Import", "*scenes.newKeyScene",
		"*scenes.playOnScene", "*scenes.accountScene"}
	for _, g := range catalog.All() {
		deepest = append(deepest, "game of "+g.Name, "replay of "+g.Name, "help of "+g.Name)
	}
	for _, name := range deepest {
		if _, found := e.routes[name]; !found {
			t.Errorf("no control led to the %s", name)
		}
	}
}
