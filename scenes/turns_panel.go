package scenes

import (
	"image"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// showPanel shows the buttons beside the board, and acts on them and on the person's move. It reports whether a
// move was undone, after which nothing that this tick has worked out is true any more.
func (s *turnsScene) showPanel(f *ui.Frame, panel image.Rectangle, personToMove bool) (undone bool) {
	turn := gamedef.Turn{PeoplePlay: len(s.game.people()) > 0, PersonToMove: personToMove}
	if s.game.try != nil && hasRoomBesideBoard(f) {
		s.game.try.showCard(f, &panel)
	}
	if s.game.finished() {
		// The results lie over the panel, and have buttons of their own.
		f = f.Behind()
	}
	s.showPrompts(f, sprites.CutBottom(&panel, sprites.LineHeight+2, ui.RowGap), turn)

	row := sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap)
	if f.SymbolButton(ui.MenuSymbol, sprites.CutRight(&row, ui.RowHeight, ui.RowGap)) {
		s.openMenu()
	}
	if !turn.PeoplePlay {
		s.pace.showButtons(f, &row)
	} else if s.showHintAndUndo(f, row, personToMove) {
		return true
	}

	move := s.controls.Update(f, panel, turn)
	// When the time is up, a decision with no move goes in, and the referee finds that it is late.
	if personToMove && (move != "" || s.outOfTime()) {
		s.game.submit(game.Decision{Seat: s.seatToMove(), Move: move, Took: s.thinkingTime()})
		s.hint = nil
	}
	return false
}

// showPrompts says how to play with the device that is in use.
func (s *turnsScene) showPrompts(f *ui.Frame, line image.Rectangle, turn gamedef.Turn) {
	menu := ui.Key{Action: input.Back, Does: "menu"}
	switch {
	case f.ByTouch() && turn.PeoplePlay:
		f.Label(s.controls.Gestures(), line, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	case turn.PeoplePlay:
		f.KeyLine(line, append(s.controls.Keys(), menu)...)
	default:
		f.KeyLine(line, append(s.pace.keys(), menu)...)
	}
}

func (s *turnsScene) showHintAndUndo(f *ui.Frame, row image.Rectangle, personToMove bool) (undone bool) {
	if try := s.game.try; try != nil && try.stage.IsPuzzle() {
		return s.showRetry(f, row)
	}
	undoBox := row
	if s.turns.HintBot != "" {
		var hintBox image.Rectangle
		hintBox, undoBox = ui.Halves(row)
		s.showHintButton(f, hintBox, personToMove)
	}
	lastChoice := s.lastChoice()
	if !f.Shortcut("Undo", input.Undo, lastChoice >= 0, undoBox) {
		return false
	}
	helpBefore := s.game.helpTaken()
	s.rewind(lastChoice)
	s.game.setHelp(helpBefore + 1)
	return true
}

// showRetry is for a puzzle, whose rival cannot take a move back, and whose answer no hint bot knows.
func (s *turnsScene) showRetry(f *ui.Frame, box image.Rectangle) (restarted bool) {
	if !f.Shortcut("Start again", input.Undo, s.lastChoice() >= 0, box) {
		return false
	}
	s.restart()
	return true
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
