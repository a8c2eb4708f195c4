package scenes

import (
	"image"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// hand is how a person makes a move in one of the two-player games.
type hand interface {
	// layout returns the shared part of the game's picture.
	layout() *sprites.Duel
	keys() []ui.Key
	// update draws the game's own controls into the panel. If it is a person's
	// turn, it reads their input, and returns their move once they have made it.
	update(f *ui.Frame, panel *image.Rectangle, myTurn bool) (move string)
	// suggest shows a hint.
	suggest(move string)
}

// hintTime is how long the champion thinks about a hint.
const hintTime = 400 * time.Millisecond

// duelScene is a game of turns between two players.
type duelScene struct {
	*table
	hand    hand
	pace    pace
	results results
	output  outputPanes
	musing  musing
	// thought counts the ticks that the player to move has had. Pauses and animations do not count.
	thought int
	// hint is set while the champion works on one.
	hint chan string
}

func newDuelScene(t *table) *duelScene { return &duelScene{table: t, hand: t.face.hand(t)} }

// rewind plays on from some of the decisions so far.
func (s *duelScene) rewind(history []game.Decision) {
	s.app.report(s.start(history))
	*s = duelScene{table: s.table, hand: s.face.hand(s.table), pace: pace{shift: s.pace.shift}}
}

func (s *duelScene) keys() []ui.Key {
	keys := s.pace.keys()
	if len(s.people()) > 0 {
		keys = append(s.hand.keys(), keys[0])
	}
	return slices.Concat(keys, []ui.Key{{Name: "R", Does: "restart", Action: input.Restart}}, windowKeys("stop"))
}

func (s *duelScene) update(f *ui.Frame) {
	f.KeyBar(s.keys()...)
	if f.Pressed(input.Restart) {
		s.rewind(nil)
	}
	due := s.pace.ticks(f)
	if !s.app.Settings.Animation {
		s.picture.Animate(sprites.Forever)
	}
	// While the picture moves, no program runs and input waits.
	idle := !s.picture.Animate(due)
	area := f.Area
	if s.app.Settings.Output {
		s.output.update(f, s.table, sprites.CutRight(&area, area.Dx()*2/7, 0))
	}
	seat := s.cursor.Deciding()[0]
	myTurn := idle && !s.pace.paused && s.awaits(seat)
	if idle && !s.pace.paused && !s.cursor.State.Over() {
		s.thought++
	}
	took := time.Duration(s.thought) * time.Second / 60
	s.hand.layout().Status, s.hand.layout().Thinking = s.status(seat, idle), took
	s.picture.Draw(f.Painter, area)

	f.Sound(s.picture.Cue())
	var upcoming []game.Decision
	if idle {
		upcoming = s.upcoming(due)
	}
	held := s.musing.holds(s.app, f, s.picture, upcoming, due)

	panel := s.hand.layout().Spare
	leave := f.Shortcut("Stop game (Esc)", input.Back, true, sprites.CutBottom(&panel, ui.RowHeight, 4))
	if s.controls(f, &panel, myTurn) {
		s.rewind(s.shown[:s.lastChoice()])
		return
	}
	move, clock := s.hand.update(f, &panel, myTurn), s.cursor.Time(seat).Left
	// With no move and no time left, the referee finds that the clock has run out.
	if move != "" || myTurn && clock > 0 && took > clock {
		s.live.Submit(game.Decision{Seat: seat, Move: move, Took: took})
		s.answered, s.hint = true, nil
	}
	switch {
	case leave:
		s.app.pop()
	case idle && s.finished():
		s.results.update(f, s.table, func() { s.rewind(nil) })
	case idle && !held && due > 0 && !s.awaits(s.cursor.Deciding()[0]):
		if (s.answered || len(upcoming) > 0) && s.advance(time.Now().Add(patience)) {
			s.thought, s.musing = 0, musing{}
		}
	case s.pace.paused:
		f.Banner("Paused", image.Pt(area.Dx()/2, 24), 2)
	}
}

// upcoming returns a bot's next move once it is known. While the game runs, it also asks for that.
func (s *duelScene) upcoming(due int) []game.Decision {
	if s.cursor.State.Over() {
		return nil
	}
	return s.live.Decisions(s.cursor.Played+min(1, due), time.Time{})[s.cursor.Played:]
}

func (s *duelScene) status(seat int, idle bool) string {
	switch {
	case !idle || s.pace.paused:
		return ""
	case s.fixture.Seated(seat).IsHuman():
		return "your turn"
	default:
		return "thinking…"
	}
}

// controls are those that both games have, at the bottom of the panel.
func (s *duelScene) controls(f *ui.Frame, panel *image.Rectangle, myTurn bool) (undo bool) {
	f.Switch("Show process output (O)", input.Output, &s.app.Settings.Output, sprites.CutBottom(panel, 20, 0))
	f.Switch("Animation (V)", input.Animation, &s.app.Settings.Animation, sprites.CutBottom(panel, 20, 0))
	if len(s.people()) == 0 {
		return false
	}
	row := sprites.CutTop(panel, ui.RowHeight, 4)
	if f.Shortcut("Hint (H)", input.Hint, myTurn && s.hint == nil, sprites.Column(row, 0, 2, 4)) {
		s.askForHint()
	}
	select {
	case move := <-s.hint:
		s.hint = nil
		s.hand.suggest(move)
	default:
	}
	return f.Shortcut("Undo (U)", input.Undo, s.lastChoice() >= 0 && s.record == nil, sprites.Column(row, 1, 2, 4))
}

// lastChoice is the index of a person's latest decision, or -1.
func (s *duelScene) lastChoice() int {
	for i, d := range slices.Backward(s.shown) {
		if s.fixture.Seated(d.Seat).IsHuman() && d.Move != s.face.forcedMove {
			return i
		}
	}
	return -1
}

func (s *duelScene) askForHint() {
	view := s.cursor.State.View(s.cursor.Deciding()[0], game.Time{Limit: hintTime})
	hint, brain := make(chan string, 1), s.series.Game.Bots.New("champion")
	s.hint = hint
	go func() {
		move, _ := brain(view)
		hint <- move
	}()
}
