package scenes

import (
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// turnsScene is a game in which one player moves at a time.
type turnsScene struct {
	gameScreen
	turns *gamedef.Turns

	controls gamedef.TurnControls
	// thinkingTicks counts the ticks that the player to move has had. Pauses and animations do not count.
	thinkingTicks int
	thoughts      thoughtsDelay
	// hint will bring a move. It is nil unless a bot is working on one.
	hint    <-chan string
	output  outputPanes
	console console
}

func newTurnsScene(a *app, live *liveGame) *turnsScene {
	s := &turnsScene{turns: live.series.Game.Window.Turns}
	s.gameScreen = gameScreen{
		app:     a,
		game:    live,
		pace:    newPace(),
		restart: func() { s.rewind(0) },
		leave:   func() { a.scenes.close(s) },
	}
	s.reset()
	return s
}

// reset forgets all that belongs to one run of the game. Only the speed is kept.
func (s *turnsScene) reset() {
	s.pace.paused = false
	s.controls = s.turns.NewControls(s.game.cursor.State, s.game.picture, s.app.prefs)
	s.thinkingTicks = 0
	s.thoughts = thoughtsDelay{}
	s.hint = nil
	s.output = outputPanes{}
	s.console = newConsole(s.game)
	s.results = resultsDialog{}
}

// rewind takes back all but the first few decisions.
func (s *turnsScene) rewind(kept int) {
	if err := s.game.restart(s.game.shown[:kept]); err != nil {
		s.app.report(err)
		return
	}
	s.reset()
}

func (s *turnsScene) update(f *ui.Frame) {
	due := s.ticksDue(f)
	obeySwitches(f, s.turns, s.app.prefs)
	if !s.app.prefs.Animation {
		s.game.picture.Animate(sprites.Forever)
	}
	// While the picture moves, no bot thinks, no clock runs and a person's input waits.
	animating := s.game.picture.Animate(due)
	clockRuns := !animating && !s.pace.paused && !f.Covered && !s.game.over()
	if clockRuns {
		s.thinkingTicks++
	}

	s.showConsole(f)
	area := f.Area
	if s.app.prefs.Output {
		s.output.show(f, s.game, &area)
	}
	if s.game.try != nil && !hasRoomBesideBoard(f) {
		s.game.try.showStrip(f, &area)
	}
	panel := s.controls.Draw(f.Painter, area, s.status(clockRuns))
	f.Sound(s.game.picture.Cue())
	var botMove *game.Decision
	if !animating {
		botMove = s.nextDecision(due)
	}
	delayed := s.app.prefs.Thoughts && s.thoughts.show(f, s.game.picture, botMove, due)

	personToMove := clockRuns && s.game.waitsFor(s.seatToMove())
	undone := s.showPanel(f, panel, personToMove)
	if undone {
		return
	}

	// The result is kept at once, because the person may leave while the last move is still shown.
	s.game.finishIfOver()
	moveIsKnown := s.game.submitted || botMove != nil
	switch {
	case f.Covered:
	case s.game.finished() && !animating:
		s.showResults(f)
	case moveIsKnown && !animating && !delayed && due > 0:
		s.showNextMove()
	case s.pace.paused:
		f.Banner("Paused", bannerPlace(area), 2)
	}
}

// showConsole leaves the debug text to the output panes while they are open. Closing them closes it too.
func (s *turnsScene) showConsole(f *ui.Frame) {
	// A quick bot's text can wait for its decision. So the traceback of a crash shows only once, under its fault.
	const quickTicks = ticksPerSecond / 2
	s.console.follow(f, s.game)
	if s.thinkingTicks > quickTicks && !s.game.over() {
		s.console.listen(f, s.game, s.seatToMove())
	}
	if f.Pressed(input.Output) {
		s.console.closed = !s.app.prefs.Output
	}
	s.console.show(f, s.game, !s.app.prefs.Output)
}

// obeySwitches changes the settings whose keys are pressed.
func obeySwitches(f *ui.Frame, turns *gamedef.Turns, prefs *settings.Settings) {
	for _, option := range turns.Switches {
		if on := option.In(prefs); f.Pressed(option.Action) {
			*on = !*on
		}
	}
	if f.Pressed(input.Animation) {
		prefs.Animation = !prefs.Animation
	}
	if f.Pressed(input.Output) {
		prefs.Output = !prefs.Output
	}
}

// seatToMove may be called only while the game is not over.
func (s *turnsScene) seatToMove() int {
	return s.game.cursor.Deciding()[0]
}

func (s *turnsScene) thinkingTime() time.Duration {
	return time.Duration(s.thinkingTicks) * time.Second / ticksPerSecond
}

func (s *turnsScene) status(clockRuns bool) gamedef.TurnStatus {
	status := gamedef.TurnStatus{Thinking: s.thinkingTime()}
	if !clockRuns {
		return status
	}
	if s.game.isPerson(s.seatToMove()) {
		status.Words = "your turn"
	} else {
		status.Words = "thinking…"
	}
	return status
}

// nextDecision returns the next decision if the referee has it. While ticks are due, it also lets the referee ask
// for that decision, so a bot never starts to think during a pause.
func (s *turnsScene) nextDecision(due int) *game.Decision {
	if s.game.over() {
		return nil
	}
	played := s.game.cursor.Played
	wanted := played
	if due > 0 {
		wanted++
	}
	// The deadline has passed long ago, so this does not wait.
	decisions := s.game.referee.Decisions(wanted, time.Time{})
	return decisionAt(decisions, played)
}

func (s *turnsScene) showNextMove() {
	advanced := s.game.advance(tickDeadline())
	if advanced {
		s.thinkingTicks = 0
		s.thoughts = thoughtsDelay{}
	}
}
