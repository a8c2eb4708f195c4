package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var replayKeys = []ui.Key{
	{Name: "Left", Does: "back", Action: input.Left},
	{Name: "Right", Does: "on", Action: input.Right},
	{Name: "Tab", Does: "next fault", Action: input.Next},
	{Name: "R", Does: "start", Action: input.Restart},
}

// replayScene shows a record of any game.
type replayScene struct {
	app      *app
	playback *replay.Playback
	// faults are the indexes of the decisions that are faults.
	faults []int
	pace   pace
	drag   ui.Drag

	// In a game of turns, delayed is set while the next move waits for its thoughts to be read.
	thoughts thoughtsDelay
	delayed  bool

	// log lists the latest decisions, up to the index logged.
	log    ui.Pane
	logged int
}

func newReplayScene(a *app, playback *replay.Playback) *replayScene {
	s := &replayScene{app: a, playback: playback, pace: newPace()}
	for i, d := range playback.Record.Decisions {
		if d.Fault != nil {
			s.faults = append(s.faults, i)
		}
	}
	return s
}

func (s *replayScene) inTurns() bool {
	return s.playback.Game.Window.Turns != nil
}

func (s *replayScene) update(f *ui.Frame) {
	const leastBottomHeight, timelineHeight = 96, 20
	showKeyBar(f, slices.Concat([]ui.Key{s.pace.pauseKey()}, s.pace.speedKeys(), replayKeys), "leave")
	if f.Pressed(input.Confirm) {
		f.In.Pressed |= input.Pause
	}
	s.obeyKeys(f)
	due := s.pace.update(f)
	for range due {
		s.playTick()
	}

	area := f.Area
	bottom := sprites.CutBottom(&area, max(leastBottomHeight, area.Dy()/5), 0).Inset(8)
	// The game above has a margin of its own, which the timeline may use.
	bottom.Min.Y -= 12
	s.showTimeline(f, sprites.CutTop(&bottom, timelineHeight, 2))
	s.showLog(f, bottom)
	s.playback.Picture.Draw(f.Painter, area)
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

// obeyKeys moves by decisions rather than by steps, because most steps of a real-time game have no decision.
func (s *replayScene) obeyKeys(f *ui.Frame) {
	switch {
	case f.Pressed(input.Restart):
		s.playback.Seek(0)
		s.pace.paused = false
	case f.Pressed(input.Home):
		s.pauseAt(0)
	case f.Pressed(input.End):
		s.pauseAt(s.playback.Steps)
	case f.Pressed(input.Right):
		s.pauseAt(s.stepsAfter(s.playback.Cursor.Played))
	case f.Pressed(input.Left):
		s.goBack()
	case f.Pressed(input.Next):
		s.goToNextFault()
	}
}

func (s *replayScene) pauseAt(steps int) {
	s.pace.paused = true
	s.playback.Seek(steps)
}

// stepsAfter returns how many steps the game has taken once the decision with some index is played.
func (s *replayScene) stepsAfter(decision int) int {
	if decision >= len(s.playback.StepOf) {
		return s.playback.Steps
	}
	return s.playback.StepOf[decision] + 1
}

// goBack goes to just after the last decision that comes before the latest step.
func (s *replayScene) goBack() {
	latestStep := s.playback.Cursor.Steps - 1
	earlierDecisions, _ := slices.BinarySearch(s.playback.StepOf, latestStep)
	if earlierDecisions == 0 {
		s.pauseAt(0)
	} else {
		s.pauseAt(s.stepsAfter(earlierDecisions - 1))
	}
}

// goToNextFault goes on from the last fault to the first.
func (s *replayScene) goToNextFault() {
	if len(s.faults) == 0 {
		s.app.notify("Nobody made a fault in this game")
		return
	}
	next, _ := slices.BinarySearch(s.faults, s.playback.Cursor.Played)
	s.pauseAt(s.stepsAfter(s.faults[next%len(s.faults)]))
}

// showTimeline shows how far the game is, with a mark for each fault. Dragging on it moves through the game.
func (s *replayScene) showTimeline(f *ui.Frame, box image.Rectangle) {
	const counterWidth = 72
	total := max(1, s.playback.Steps)
	counter := sprites.CutRight(&box, counterWidth, 8)
	if s.drag.Follow(f, box) {
		// Adding half of the divisor rounds to the nearest step.
		x := max(0, f.In.Pointer.X-box.Min.X)
		s.pauseAt((x*total + box.Dx()/2) / box.Dx())
	}

	current := s.playback.Cursor.Steps
	counterStyle := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignRight}
	f.Label(fmt.Sprintf("%d / %d", current, s.playback.Steps), counter, counterStyle)
	centre := sprites.Centre(box)
	f.Bar(sprites.Around(centre, box.Dx(), 6), float64(current)/float64(total), f.Colors.Accent)
	placeOf := func(steps int) image.Point {
		return image.Pt(box.Min.X+box.Dx()*steps/total, centre.Y)
	}
	for _, fault := range s.faults {
		f.Fill(sprites.Around(placeOf(s.stepsAfter(fault)), 2, 14), f.Colors.Bad)
	}
	f.Fill(sprites.Around(placeOf(current), 6, 16), f.Colors.Text)
}

func (s *replayScene) showLog(f *ui.Frame, box image.Rectangle) {
	// After a jump the log starts afresh, with this many of the decisions that led there.
	const afterJump = 40
	played := s.playback.Cursor.Played
	if played < s.logged || played > s.logged+afterJump {
		s.log = ui.Pane{}
		s.logged = max(0, played-afterJump)
	}
	for s.logged < played {
		d := s.playback.Record.Decisions[s.logged]
		detailsColor := f.Colors.Text
		if d.Fault != nil {
			detailsColor = f.Colors.Bad
		}
		s.log.Add(s.playback.Title(s.logged), seatColor(f, s.playback.Picture, d.Seat))
		s.log.Add(s.playback.Details(s.logged), detailsColor)
		s.logged++
	}
	s.log.Show(f, "", box)
}
