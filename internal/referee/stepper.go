package referee

import (
	"context"
	"time"

	"github.com/botcade/botcade/game"
)

// Stepper referees a game as Play does, but only one step at a time.
type Stepper struct {
	game *runningGame
}

// NewStepper starts a game between bots. The caller must call Close.
func NewStepper(f Fixture) (*Stepper, error) {
	g, err := startGame(f)
	if err != nil {
		return nil, err
	}
	return &Stepper{game: g}, nil
}

// Cursor returns the game as it stands. Only Step may move it on.
func (s *Stepper) Cursor() *Cursor { return s.game.cursor }

// Step asks the seats that must decide, plays their decisions, and returns them.
func (s *Stepper) Step(ctx context.Context) ([]game.Decision, error) {
	played := len(s.game.decisions)
	err := s.game.step(ctx)
	return s.game.decisions[played:], err
}

// Record returns the game so far.
func (s *Stepper) Record() *game.Record { return s.game.record() }

// Close ends whatever the players started.
func (s *Stepper) Close() { s.game.closePlayers() }

// Untimed makes a player of a bot that is simply called. That is quicker than Compiled, and no delay can change
// its game. A panic is still only a fault, but nothing ends a hang, so it is not for contests.
func Untimed(bot Bot) Player { return untimed{bot: bot} }

type untimed struct {
	bot Bot
}

func (u untimed) Decide(_ context.Context, view game.View, _ time.Duration) (game.Decision, error) {
	return think(u.bot, view), nil
}

func (untimed) Close() {}
