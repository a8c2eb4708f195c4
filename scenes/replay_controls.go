package scenes

// This file has what moves through a replay: its keys, its buttons and its timeline, and the log beside them.

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// showTransport shows the buttons and the timeline, and takes their room off the bottom of an area.
func (s *replayScene) showTransport(f *ui.Frame, area *image.Rectangle) {
	const widthForOneRow, widthForSteps = 520, 260
	row := sprites.CutBottom(area, ui.RowHeight, 4)
	hasSteps := row.Dx() >= widthForSteps
	if f.SymbolButton(ui.BackSymbol, sprites.CutLeft(&row, ui.RowHeight, ui.RowGap)) {
		s.app.scenes.close(s)
	}
	if area.Dx() < widthForOneRow {
		s.showTimeline(f, sprites.CutBottom(area, ui.RowHeight, 0))
	}
	s.pace.showButtons(f, &row)
	if hasSteps && f.SymbolButton(ui.EarlierSymbol, sprites.CutLeft(&row, ui.RowHeight, ui.RowGap)) {
		s.goBack()
	}
	if f.SymbolButton(ui.LaterSymbol, sprites.CutLeft(&row, ui.RowHeight, 2*ui.RowGap)) {
		s.pauseAt(s.stepsAfter(s.playback.Cursor.Played))
	}
	if s.review != nil {
		s.showAnalyseButton(f, &row, area)
	}
	if area.Dx() >= widthForOneRow {
		s.showTimeline(f, row)
	}
}

// showAnalyseButton takes its room off the right of a row, or if that is full, off the bottom of an area.
func (s *replayScene) showAnalyseButton(f *ui.Frame, row, area *image.Rectangle) {
	const leastWidth, mostWidth = 56, 88
	var box image.Rectangle
	if row.Dx() >= leastWidth {
		box = sprites.CutRight(row, min(row.Dx(), mostWidth), ui.Margin)
	} else {
		box = sprites.CutBottom(area, ui.RowHeight, ui.RowGap)
	}
	if f.Shortcut(analyseLabel, input.Hint, true, box) {
		s.pace.paused = true
		s.review.open(s.app, s.playback.Cursor.Played)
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
	if s.drag.Follow(f, box) && box.Dx() > 0 {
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

// logAfterJump is how many of the decisions that led to a place the log has after a jump there.
const logAfterJump = 40

func (s *replayScene) showLog(f *ui.Frame, box image.Rectangle) {
	if s.opened == noDecision {
		s.logPlayed(f)
	} else if !s.openedLogged {
		s.openedLogged = true
		s.logDecision(f, s.opened, "About to play ")
	}
	if box.Dy() >= 2*sprites.LineHeight {
		s.log.Show(f, "", box)
	}
}

func (s *replayScene) logPlayed(f *ui.Frame) {
	played := s.playback.Cursor.Played
	if played < s.logged || played > s.logged+logAfterJump {
		s.restartLog()
	}
	for s.logged < played {
		s.logDecision(f, s.logged, "")
		s.logged++
	}
}

func (s *replayScene) restartLog() {
	s.log = ui.Pane{}
	s.logged = max(0, s.playback.Cursor.Played-logAfterJump)
}

func (s *replayScene) logDecision(f *ui.Frame, n int, prefix string) {
	d := s.playback.Record.Decisions[n]
	detailsColor := f.Colors.Text
	if d.Fault != nil {
		detailsColor = f.Colors.Bad
	}
	s.log.Add(prefix+s.logTitle(n), seatColor(f, s.playback.Picture, d.Seat))
	s.log.Add(s.playback.Details(n), detailsColor)
}

// logTitle describes decision n. A move whose notation is only for programs is put in words.
func (s *replayScene) logTitle(n int) string {
	title := s.playback.Title(n)
	turns := s.playback.Game.Window.Turns
	if turns == nil || turns.MoveInWords == nil {
		return title
	}
	move := s.playback.Record.Decisions[n].Move
	return strings.Replace(title, ": "+move+",", ": "+turns.MoveInWords(move)+",", 1)
}
