package scenes

import (
	"image"
	"slices"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/internal/viewer/player"
	"github.com/botcade/botcade/sprites"
)

// replayScene shows a record of any game.
type replayScene struct {
	app      *app
	playback *replay.Playback
	// faults are the indexes of the decisions that are faults.
	faults []int
	// review is nil if there is no analysis to offer.
	review *review
	pace   pace
	drag   ui.Drag
	view   realTimeView
	// In a game of turns, controls draw the picture controlled. Going back in a playback makes a new picture.
	controls   gamedef.TurnControls
	controlled sprites.Picture

	// In a game of turns, delayed is set while the next move waits for its thoughts to be read.
	thoughts thoughtsDelay
	delayed  bool

	// log lists the latest decisions, up to the index logged.
	log    ui.Pane
	logged int
	// logShown is set if a real-time game gives up some of its room for the log.
	logShown bool

	// opened is the index of the decision at which the scene was opened, or noDecision once the game has moved on.
	// Until then the log has that decision alone, and openedLogged is set once it does.
	opened       int
	openedLogged bool
}

const noDecision = -1

func newReplayScene(a *app, playback *replay.Playback) *replayScene {
	s := &replayScene{app: a, playback: playback, pace: newPace(), opened: noDecision}
	s.review = newReview(playback.Game, playback.Record)
	for i, d := range playback.Record.Decisions {
		if d.Fault != nil {
			s.faults = append(s.faults, i)
		}
		if d.Fault != nil || d.Debug != "" {
			s.logShown = true
		}
	}
	return s
}

// openAt pauses just before the decision with some index, so that the board is the one that it saw.
func (s *replayScene) openAt(decision int) {
	s.pauseAt(s.playback.StepOf[decision])
	s.opened = decision
	s.logShown = true
}

// leaveOpened goes back to the usual view once the board is no longer the one that the opened decision saw.
func (s *replayScene) leaveOpened() {
	if s.opened != noDecision && s.playback.Cursor.Steps != s.playback.StepOf[s.opened] {
		s.opened = noDecision
		s.restartLog()
	}
}

func (s *replayScene) keys() []ui.Key {
	keys := []ui.Key{{Action: input.Left, Does: "back"}, {Action: input.Right, Does: "on"}}
	if len(s.faults) > 0 {
		keys = append(keys, ui.Key{Action: input.Next, Does: "next fault"})
	}
	return append(keys, ui.Key{Action: input.Restart, Does: "start"})
}

func (s *replayScene) inTurns() bool {
	return s.playback.Game.Window.Turns != nil
}

func (s *replayScene) update(f *ui.Frame) {
	if !s.inTurns() {
		logKey := []ui.Key{{Action: input.Output, Does: "log"}}
		showKeyBar(f, slices.Concat(s.pace.keys(), s.keys(), logKey, s.view.keys(s.app.prefs)), "leave")
	}
	if f.Pressed(input.Confirm) {
		f.In.Pressed |= input.Pause
	}
	s.obeyKeys(f)
	due := s.pace.update(f)
	for range due {
		s.playTick()
	}
	s.leaveOpened()

	if s.inTurns() {
		s.showTurns(f)
	} else {
		s.showRealTime(f)
	}
	// The cue is always taken, so that a jump made during a pause does not sound later.
	cue := s.playback.Picture.Cue()
	if due > 0 {
		f.Sound(cue)
	}
	s.showThoughts(f, due)
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

func (s *replayScene) showTurns(f *ui.Frame) {
	turns := s.playback.Game.Window.Turns
	obeySwitches(f, turns, s.app.prefs)
	if s.controlled != s.playback.Picture {
		s.controlled = s.playback.Picture
		s.controls = turns.NewControls(s.playback.Cursor.State, s.controlled, s.app.prefs)
	}
	panel := s.controls.Draw(f.Painter, f.Area, gamedef.TurnStatus{})
	s.controls.Update(f, image.Rectangle{}, gamedef.Turn{})
	if !f.ByTouch() && !f.Small() {
		f.KeyLine(sprites.CutBottom(&panel, sprites.LineHeight+2, ui.RowGap), s.keys()...)
	}
	s.showTransport(f, &panel)
	s.showLog(f, panel)
}

func (s *replayScene) showRealTime(f *ui.Frame) {
	const margin, logHeight = 4, 96
	area := f.Area.Inset(margin)
	s.showTransport(f, &area)
	if s.logShown {
		s.showLog(f, sprites.CutBottom(&area, logHeight, margin))
	}
	board := f.Area
	board.Max.Y = area.Max.Y

	var people []int
	for _, participant := range s.playback.Record.Players {
		if participant.Spec == entry.Human {
			people = append(people, participant.Seat)
		}
	}
	if s.opened != noDecision {
		people = []int{s.playback.Record.Decisions[s.opened].Seat}
	}
	s.view.draw(f, s.app.prefs, s.playback.Game.Window.RealTime, s.playback.Picture, people, board)
	if s.view.showButtons(f, s.app.prefs, ui.MenuSymbol, board) || f.Pressed(input.Output) {
		s.logShown = !s.logShown
	}
}

func (s *replayScene) playTick() {
	animating := s.playback.Picture.Animate(1)
	if animating || s.delayed {
		return
	}
	stepped := s.playback.Forward()
	if stepped {
		// In a game of turns the next move waits until showThoughts has looked at it.
		s.thoughts = thoughtsDelay{}
		s.delayed = s.inTurns()
	}
}

func (s *replayScene) showThoughts(f *ui.Frame, due int) {
	picture := s.playback.Picture
	decisions := s.playback.Record.Decisions
	played := s.playback.Cursor.Played
	wanted := s.app.prefs.Thoughts
	if s.opened != noDecision {
		if wanted {
			f.Thoughts(picture, &decisions[s.opened])
		}
		player.PointOut(f.Painter, s.playback, decisions[s.opened].Seat)
		return
	}
	if !s.inTurns() {
		if wanted {
			drawLatestThoughts(f, picture, decisions[:played])
		}
		return
	}
	animating := picture.Animate(0)
	if !animating {
		s.delayed = wanted && s.thoughts.show(f, picture, decisionAt(decisions, played), due)
	}
}
