package scenes

import (
	"slices"

	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// openSeries opens what the command line asked for. A game of turns gets its set-up screen under it, for "Leave game"
// to go back to.
func (a *app) openSeries(series schedule.Series, entrants []*referee.Entrant) error {
	g := series.Game
	if err := g.Window.Check(g); err != nil {
		return err
	}
	if len(entrants) == 0 || g.Window.Turns != nil {
		a.scenes.open(newSetupScene(a, series, entrants))
	}
	if len(entrants) == 0 {
		return nil
	}
	nameCharacters(series, entrants)
	return a.openGame(series, entrants, false)
}

// openGame starts a game. A trial is one from the editor, which leaves no score and no replay.
func (a *app) openGame(series schedule.Series, entrants []*referee.Entrant, trial bool) error {
	live, err := startGame(a, series, entrants)
	if err != nil {
		return err
	}
	live.trial = trial
	a.showGame(live)
	return nil
}

func (a *app) showGame(live *liveGame) {
	if live.series.Game.Window.Turns != nil {
		a.scenes.open(newTurnsScene(a, live))
	} else {
		a.scenes.open(newRealTimeScene(a, live))
	}
}

// goToMenu goes back to the title screen. It stops at an editor on the way, so that no work is dropped.
func (a *app) goToMenu() {
	// The options were for the command line's game, and would be refused in any other.
	a.entries.Options = nil
	for _, s := range slices.Backward(a.scenes.stack) {
		switch s.(type) {
		case *titleScene, *editorScene:
			a.scenes.backTo(s)
			return
		}
	}
	a.scenes.closeAll()
	a.scenes.open(newTitleScene(a))
}

// quit closes the window. If an editor has unsaved work, it asks about that first.
func (a *app) quit() {
	for _, s := range slices.Backward(a.scenes.stack) {
		if editor, ok := s.(*editorScene); ok && editor.unsaved() {
			a.scenes.backTo(editor)
			editor.whenNothingIsLost(a.quit)
			return
		}
	}
	a.scenes.closeAll()
}
