package career

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// checkInterval is how often a try that waits for the referee looks whether it should give up.
const checkInterval = 100 * time.Millisecond

// TryBot plays a stage without a window. The bot sits in the person's seat, and must make only legal moves.
// The decisions are those of all seats.
func (s *Stage) TryBot(ctx context.Context, bot referee.Bot) (*Tracker, []game.Decision, error) {
	player := &referee.Entrant{Name: "you"}
	player.Open = func() referee.Player { return referee.Compiled(bot, 0, &referee.HangGuard{}) }
	tracker, decisions, err := s.Try(ctx, player)
	if err != nil {
		return nil, nil, err
	}
	for _, d := range decisions {
		if d.Fault != nil {
			return nil, nil, fmt.Errorf("seat %d made a fault: %s", d.Seat+1, d.Fault.Message)
		}
	}
	return tracker, decisions, nil
}

// Try plays a stage without a window, with any bot in the person's seat. It returns the decisions of all seats.
func (s *Stage) Try(ctx context.Context, player *referee.Entrant) (*Tracker, []game.Decision, error) {
	if player.IsHuman() {
		return nil, nil, errors.New("a person needs the window; use `play` with --stage")
	}
	entrants, err := s.seatAround(ctx, player)
	if err != nil {
		return nil, nil, err
	}
	fixture := s.Series().Fixture(0, entrants)
	cursor, err := referee.NewCursor(fixture.Rules, fixture.Setup)
	if err != nil {
		return nil, nil, err
	}
	// With no lead, the referee asks for no move beyond the end of the try.
	live, err := referee.StartLive(fixture, nil, 0)
	if err != nil {
		return nil, nil, err
	}
	defer live.Stop()

	tracker := NewTracker(s, cursor.State)
	var decisions []game.Decision
	for !tracker.Over() {
		if err := errors.Join(ctx.Err(), live.Err()); err != nil {
			return nil, nil, err
		}
		needed := cursor.Played + len(cursor.Deciding())
		decisions = live.Decisions(needed, time.Now().Add(checkInterval))
		if step, ok := cursor.Advance(decisions); ok {
			tracker.Stepped(step)
		}
	}
	return tracker, decisions[:cursor.Played], nil
}

// rehearse plays a stage with a bot in each seat. It has no referee and no clock, so the window can call it, but the
// bots must be quick and must not read their time.
func (s *Stage) rehearse(bots []referee.Bot) (*Tracker, error) {
	state, err := s.Game.Rules.New(s.Setup())
	if err != nil {
		return nil, err
	}
	tracker := NewTracker(s, state)
	for !tracker.Over() {
		var step []game.Decision
		for _, seat := range state.Deciding(nil) {
			reply, _ := bots[seat](state.View(seat, game.Time{}))
			move, err := state.Check(reply)
			if err != nil {
				return nil, fmt.Errorf("seat %d played %.40q: %w", seat+1, reply, err)
			}
			step = append(step, game.Decision{Seat: seat, Move: move})
		}
		state.Step(step)
		tracker.Stepped(step)
	}
	return tracker, nil
}
