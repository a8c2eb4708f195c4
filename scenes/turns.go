package scenes

import (
	"image"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// turnsScene is a game in which one player moves at a time.
type turnsScene struct {
	app   *app
	game  *liveGame
	turns *gamedef.Turns
	pace  pace

	controls gamedef.TurnControls
	// thinkingTicks counts the ticks that the player to move has had. Pauses and animations do not count.
	thinkingTicks int
	thoughts      thoughtsDelay
	// hint will bring a move. It is nil unless a bot is working on one.
	hint    <-chan string
	output  outputPanes
	results resultsDialog
}

func newTurnsScene(a *app, live *liveGame) *turnsScene {
	s := &turnsScene{app: a, game: live, turns: live.series.Game.Window.Turns, pace: newPace()}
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

func (s *turnsScene) restart() {
	s.rewind(0)
}

func (s *turnsScene) close() {
	s.game.stop()
}

func (s *turnsScene) update(f *ui.Frame) {
	s.game.reportFailure()
	showKeyBar(f, s.keys(), "stop")
	if f.Pressed(input.Restart) {
		s.restart()
	}
	due := s.pace.update(f)
	if !s.app.prefs.Animation {
		s.game.picture.Animate(sprites.Forever)
	}
	// While the picture moves, no bot thinks, no clock runs and a person's input waits.
	animating := s.game.picture.Animate(due)
	clockRuns := !animating && !s.pace.paused && !s.game.over()
	if clockRuns {
		s.thinkingTicks++
	}

	area := f.Area
	if s.app.prefs.Output {
		s.output.show(f, s.game, sprites.CutRight(&area, area.Dx()*2/7, 0))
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

	if !animating {
		s.game.finishIfOver()
	}
	moveIsKnown := s.game.submitted || botMove != nil
	switch {
	case s.game.record != nil:
		s.results.show(f, s.game, s.restart)
	case moveIsKnown && !animating && !delayed && due > 0:
		s.showNextMove()
	case s.pace.paused:
		f.Banner("Paused", topCentre(area), 2)
	}
}

func (s *turnsScene) keys() []ui.Key {
	if len(s.game.people()) == 0 {
		return append(s.pace.allKeys(), restartKey)
	}
	return slices.Concat(s.controls.Keys(), []ui.Key{s.pace.pauseKey(), restartKey})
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

// showPanel shows the buttons beside the board, and acts on them and on the person's move. It reports whether a
// move was undone, after which nothing that this tick has worked out is true any more.
func (s *turnsScene) showPanel(f *ui.Frame, panel image.Rectangle, personToMove bool) (undone bool) {
	prefs := s.app.prefs
	if f.Shortcut("Stop game (Esc)", input.Back, true, sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap)) {
		s.app.scenes.close(s)
	}
	f.Switch("Show process output (O)", input.Output, &prefs.Output, sprites.CutBottom(&panel, ui.SwitchHeight, 0))
	f.Switch("Animation (V)", input.Animation, &prefs.Animation, sprites.CutBottom(&panel, ui.SwitchHeight, 0))

	turn := gamedef.Turn{PeoplePlay: len(s.game.people()) > 0, PersonToMove: personToMove}
	if turn.PeoplePlay {
		undoBox := ui.NextRow(&panel)
		if s.turns.HintBot != "" {
			hintBox, rest := ui.Halves(undoBox, ui.RowGap)
			s.showHintButton(f, hintBox, personToMove)
			undoBox = rest
		}
		lastChoice := s.lastChoice()
		canUndo := lastChoice >= 0 && s.game.record == nil
		if f.Shortcut("Undo (U)", input.Undo, canUndo, undoBox) {
			s.rewind(lastChoice)
			return true
		}
	}

	move := s.controls.Update(f, panel, turn)
	// When the time is up, a decision with no move goes in, and the referee finds that it is late.
	if personToMove && (move != "" || s.outOfTime()) {
		s.game.submit(game.Decision{Seat: s.seatToMove(), Move: move, Took: s.thinkingTime()})
		s.hint = nil
	}
	return false
}

func (s *turnsScene) outOfTime() bool {
	left := s.game.cursor.Time(s.seatToMove()).Left
	hasClock := left > 0
	return hasClock && s.thinkingTime() > left
}

// lastChoice returns the index of the latest move that a person chose, or -1 if there is none.
func (s *turnsScene) lastChoice() int {
	for i, d := range slices.Backward(s.game.shown) {
		if s.game.isPerson(d.Seat) && d.Move != s.turns.ForcedMove {
			return i
		}
	}
	return -1
}
