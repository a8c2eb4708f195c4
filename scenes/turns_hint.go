package scenes

import (
	"image"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// hintTime is how long the bot thinks about a hint.
const hintTime = 400 * time.Millisecond

func (s *turnsScene) showHintButton(f *ui.Frame, box image.Rectangle, personToMove bool) {
	if f.Shortcut("Hint", input.Hint, personToMove && s.hint == nil, box) {
		s.game.setHelp(s.game.helpTaken() + 1)
		s.askForHint()
	}
	select {
	case move := <-s.hint:
		s.hint = nil
		s.app.report(s.showHint(move))
	default:
	}
}

func (s *turnsScene) askForHint() {
	view := s.game.cursor.State.View(s.seatToMove(), game.Time{Limit: hintTime})
	bot := s.game.series.Game.Bots.New(s.turns.HintBot)
	// The channel has room for the move, so the goroutine ends even if nobody wants the hint any more.
	hint := make(chan string, 1)
	go func() {
		move, _ := bot(view)
		hint <- move
	}()
	s.hint = hint
}

func (s *turnsScene) showHint(move string) error {
	pointer, canPoint := s.controls.(gamedef.HintPointer)
	if !canPoint {
		s.sayHint(move)
		return nil
	}
	words, err := pointer.PointAt(move)
	if err != nil {
		return err
	}
	s.sayHint(words)
	return nil
}

// sayHint leaves it to a stage's coach, because a notice would cover the goals.
func (s *turnsScene) sayHint(words string) {
	line := "Hint: " + words
	if s.game.try == nil {
		s.app.notify(line)
		return
	}
	s.game.try.hint = line
	s.app.frame.Sound(sprites.Notice)
}
