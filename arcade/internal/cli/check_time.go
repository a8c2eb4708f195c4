package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// A bot is checked on a short clock, because a whole game's clock would make the check take minutes.
const (
	checkClock     = 5 * time.Second
	checkIncrement = 50 * time.Millisecond
)

const (
	// maxLateAnswers is how often check waits in vain in one game.
	maxLateAnswers = 3
	notAskedAgain  = "check did not ask it again, because it had been late too often"
)

// outOfShortClock reports whether a player's only fault was to run out of a clock that check has shortened.
func (f *checkFlags) outOfShortClock(record *game.Record, seat int) bool {
	if f.contestClock == 0 || record.Setup.LimitsOf(seat).Clock != checkClock {
		return false
	}
	ranOut := false
	for _, d := range record.Decisions {
		if d.Seat != seat || d.Fault == nil {
			continue
		}
		// No time is charged for a late greeting, which is off the clock.
		if d.Fault.Kind != game.Late || d.Took == 0 || strings.Contains(d.Fault.Message, protocol.NotAnAnswer) {
			return false
		}
		ranOut = true
	}
	return ranOut
}

// keptItsPace reports whether a player's late move took little longer than its others. One that hangs takes far longer.
func keptItsPace(record *game.Record, seat int) bool {
	var slowest, late time.Duration
	for _, d := range record.Decisions {
		switch {
		case d.Seat != seat:
		case d.Fault == nil:
			slowest = max(slowest, d.Took)
		default:
			late = d.Took
		}
	}
	return late <= 2*slowest
}

func (f *checkFlags) shortClockText() string {
	return fmt.Sprintf("to be quick, check gives a clock of only %v+%v, where a contest gives %v",
		checkClock, checkIncrement, f.contestClock)
}

// explainClock returns nil unless a contest's clock might have saved a player.
func (f *checkFlags) explainClock(record *game.Record, seat int) error {
	if !f.outOfShortClock(record, seat) {
		return nil
	}
	return fmt.Errorf("%s; if the bot counts on that time, check it with --clock %v",
		f.shortClockText(), f.contestClock)
}

// limitWaiting keeps a bot that hangs from using up its time on every move of a game.
func limitWaiting(bot *referee.Entrant) {
	open := bot.Open
	bot.Open = func() referee.Player { return &impatientPlayer{Player: open()} }
}

// impatientPlayer no longer asks its player once that has been late too often.
type impatientPlayer struct {
	referee.Player
	lateAnswers int
}

func (p *impatientPlayer) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	if p.lateAnswers == maxLateAnswers {
		return referee.Faultf(game.Late, notAskedAgain), nil
	}
	d, err := p.Player.Decide(ctx, view, limit)
	if d.Fault != nil && d.Fault.Kind == game.Late {
		p.lateAnswers++
	}
	return d, err
}
