package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// gameScreen is what the scenes of both kinds of game share: the pace, the pause menu and the results.
type gameScreen struct {
	app     *app
	game    *liveGame
	pace    pace
	results resultsDialog
	// restart begins the game again, and leave closes its scene.
	restart, leave func()
	// playsOn is set for a game that began in the middle of a recorded one.
	playsOn bool
}

func (s *gameScreen) close() {
	s.game.finishBeforeLeaving()
	s.game.stop()
}

// isAtStake reports whether people are in the middle of the game.
func (s *gameScreen) isAtStake() bool {
	return len(s.game.people()) > 0 && len(s.game.shown) > 0 && !s.game.finished()
}

func (a *app) hasGameAtStake() bool {
	for _, s := range a.scenes.stack {
		if screen, ok := s.(interface{ isAtStake() bool }); ok && screen.isAtStake() {
			return true
		}
	}
	return false
}

// ticksDue reads the keys that every game has, and returns how many of the game's ticks are due.
func (s *gameScreen) ticksDue(f *ui.Frame) int {
	s.game.reportFailure()
	if f.Covered {
		return 0
	}
	isAtStake := s.isAtStake()
	switch {
	case f.Pressed(input.Restart) && isAtStake:
		s.app.ask("Start again?", "This game will be lost.",
			answer{label: "Play on"}, answer{label: "Start again", do: s.restart})
		return 0
	case f.Pressed(input.Restart):
		s.restart()
	case f.Pressed(input.Back) && s.game.finished():
		s.leave()
	case f.Pressed(input.Back):
		s.openMenu()
		return 0
	}
	return s.pace.update(f)
}

// showResults is for a game that has finished.
func (s *gameScreen) showResults(f *ui.Frame) {
	if try := s.game.try; try != nil {
		try.results.show(f, s)
	} else {
		s.results.show(f, s)
	}
}

// leaveOrWarn asks first if the person is on course for a star.
func (s *gameScreen) leaveOrWarn() {
	if s.game.try == nil || !s.isAtStake() || s.game.try.tracker.Stars() == 0 {
		s.leave()
		return
	}
	s.app.ask("Leave now?", "Stars count only at the end. If you leave now, this try earns none.",
		answer{label: "Stay"}, answer{label: "Leave", do: s.leave})
}

func (s *gameScreen) openMenu() {
	s.app.scenes.open(&pauseScene{screen: s})
}

// pauseScene is the menu over a game. The game stands still while it shows.
type pauseScene struct {
	screen *gameScreen
	form   ui.Form
}

func (*pauseScene) dialog() {}

func (s *pauseScene) update(f *ui.Frame) {
	const rows, widthForGoals = 4, 520
	a := s.screen.app
	showKeyBar(f, menuKeys, "play on")
	try := s.screen.game.try
	width := 340
	footHeight := ui.RowGap + sprites.LineHeight
	if try != nil {
		width = widthForGoals
		footHeight = goalsHeight(try.stage, f.DialogWidth(width))
	}
	box := f.Dialog("Paused", width, rows*(ui.RowHeight+ui.RowGap)+footHeight)
	s.form.Begin(f)
	if s.form.MainButton("Play on", ui.NextRow(&box)) || f.Pressed(input.Back|input.Pause) {
		s.screen.pace.paused = false
		a.scenes.close(s)
	}

	left, right := ui.Halves(ui.NextRow(&box))
	if s.form.Button("Leave game", left) {
		s.screen.leaveOrWarn()
	}
	if s.form.Button("Start again", right) {
		a.scenes.close(s)
		s.screen.restart()
	}
	left, right = ui.Halves(ui.NextRow(&box))
	if s.form.Button("How to play", left) {
		a.scenes.open(&helpScene{app: a, game: s.screen.game.series.Game})
	}
	if s.form.Button("Settings", right) {
		a.scenes.open(&settingsScene{app: a})
	}
	pace := &s.screen.pace
	speed := pace.speedName()
	if try != nil && try.stage.Game.Window.RealTime != nil && pace.speed < normalSpeed {
		speed += " is help"
	}
	pace.changeSpeed(s.form.Stepper("Speed", speed, ui.NextRow(&box)))
	if try != nil {
		drawGoals(f, try.goals(), box)
		return
	}
	style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	f.Label("Leaving or starting again drops this game.", box, style)
}
