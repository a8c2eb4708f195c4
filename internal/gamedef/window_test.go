package gamedef_test

import (
	"testing"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func TestEveryGamesWindowIsWhole(t *testing.T) {
	for _, g := range append(catalog.All(), nim.Game) {
		if err := g.Window.Check(g); err != nil {
			t.Error(err)
		}
	}
}

func TestCheckNamesWhatAWindowLacks(t *testing.T) {
	damages := map[string]func(w *gamedef.Window){
		"no Pitch":                   func(w *gamedef.Window) { w.Pitch = "" },
		"no Icons":                   func(w *gamedef.Window) { w.Icons = nil },
		"no Lessons":                 func(w *gamedef.Window) { w.Lessons = nil },
		`"Bare" has no Icon`:         func(w *gamedef.Window) { w.Lessons = []gamedef.Lesson{{Title: "Bare"}} },
		"no Levels":                  func(w *gamedef.Window) { w.Levels = nil },
		"no NoMap":                   func(w *gamedef.Window) { w.NoMap = "" },
		"neither Turns nor RealTime": func(w *gamedef.Window) { w.Turns = nil },
		"both Turns and RealTime":    func(w *gamedef.Window) { w.RealTime = &gamedef.RealTime{} },
		"no NewControls":             func(w *gamedef.Window) { w.Turns = &gamedef.Turns{} },
		`the bot "ghost"`:            func(w *gamedef.Window) { w.Levels = []gamedef.Level{{Bot: "ghost"}} },
		`the bot "oracle"`:           func(w *gamedef.Window) { w.Turns = &gamedef.Turns{HintBot: "oracle"} },
		"Demo cannot be played":      func(w *gamedef.Window) { w.Demo = &gamedef.Demo{} },
	}
	for want, damage := range damages {
		window := nim.Game.Window
		damage(&window)
		err := window.Check(nim.Game)
		testkit.WantError(t, err, want)
		testkit.WantError(t, err, "cannot show nim")
	}
}
