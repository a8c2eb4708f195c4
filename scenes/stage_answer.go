package scenes

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// answerScene shows the proved line of a puzzle, a move at each press.
type answerScene struct {
	app    *app
	screen *gameScreen
	stage  *career.Stage
	form   ui.Form

	// search brings the proof, whose moves are then the line.
	search <-chan searchResult
	line   []string

	cursor   *referee.Cursor
	picture  sprites.Picture
	controls gamedef.TurnControls
	shown    []game.Decision
	// advice says what the next move is. It is empty until that move has been marked on the board.
	advice string
}

type searchResult struct {
	proof gamedef.Proof
	err   error
}

func (a *app) openAnswer(screen *gameScreen) {
	stage := screen.game.try.stage
	cursor, picture, err := startPicture(stage)
	if err != nil {
		a.report(err)
		return
	}
	// The channel has room, so the search ends even if the scene has gone.
	search := make(chan searchResult, 1)
	go func() {
		proof, err := stage.Prove()
		search <- searchResult{proof: proof, err: err}
	}()
	screen.game.try.sawAnswer = true
	controls := stage.Game.Window.Turns.NewControls(cursor.State, picture, a.prefs)
	a.scenes.open(&answerScene{
		app: a, screen: screen, stage: stage, search: search, cursor: cursor, picture: picture, controls: controls,
	})
}

func (s *answerScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	s.takeProof()
	if !s.app.prefs.Animation {
		s.picture.Animate(sprites.Forever)
	}
	animating := s.picture.Animate(1)
	movesLeft := len(s.shown) < len(s.line)
	if !animating && movesLeft && s.advice == "" {
		s.markNextMove()
	}
	panel := s.controls.Draw(f.Painter, f.Area, gamedef.TurnStatus{})
	f.Sound(s.picture.Cue())
	s.drawMarks(f, !animating && s.advice != "")

	left, right := ui.Halves(sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap))
	s.drawAdvice(f, panel)
	s.form.Begin(f)
	switch {
	case s.search == nil && !movesLeft:
		if s.form.MainButton("Try again", left) {
			s.app.scenes.close(s)
			s.screen.restart()
		}
	case s.form.MainButton("Next move", left) && movesLeft:
		s.playNextMove()
	}
	if s.form.Button("Back", right) || f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

func (s *answerScene) takeProof() {
	select {
	case result := <-s.search:
		s.search = nil
		s.line = result.proof.Line
		s.app.report(result.err)
	default:
	}
}

func (s *answerScene) markNextMove() {
	move := s.line[len(s.shown)]
	if s.cursor.Deciding()[0] != s.stage.Seat {
		s.advice = "Your rival makes the best reply."
		return
	}
	words := move
	if pointer, canPoint := s.controls.(gamedef.HintPointer); canPoint {
		var err error
		words, err = pointer.PointAt(move)
		s.app.report(err)
	}
	s.advice = fmt.Sprintf("Your move: %s.", words)
}

// drawMarks lets the controls mark a move of the player's. They get no input, and their buttons are out of sight.
func (s *answerScene) drawMarks(f *ui.Frame, marked bool) {
	personToMove := marked && s.cursor.Deciding()[0] == s.stage.Seat
	outside := f.Window.Add(f.Window.Size())
	s.controls.Update(f.Behind(), outside, gamedef.Turn{PeoplePlay: true, PersonToMove: personToMove})
}

func (s *answerScene) drawAdvice(f *ui.Frame, panel image.Rectangle) {
	const padding, lines = 8, 3
	words := s.advice
	switch {
	case s.search != nil:
		words = "Searching every line of play."
	case len(s.line) == 0:
		words = "The search found no answer."
	case len(s.shown) == len(s.line):
		words = "That is all. Now play it yourself!"
	}
	box := sprites.CutBottom(&panel, lines*sprites.LineHeight+2*padding, 0)
	f.Panel(box, f.Colors.Accent)
	box = box.Inset(padding)
	style := sprites.Style{Color: f.Colors.Accent, Bold: true}
	f.Label("The answer", sprites.CutTop(&box, sprites.LineHeight, 0), style)
	f.Paragraph(words, box, sprites.Style{})
}

func (s *answerScene) playNextMove() {
	s.picture.Animate(sprites.Forever)
	s.shown = append(s.shown, game.Decision{Seat: s.cursor.Deciding()[0], Move: s.line[len(s.shown)]})
	if step, ok := s.cursor.Advance(s.shown); ok {
		s.picture.Stepped(step)
	}
	s.advice = ""
}
