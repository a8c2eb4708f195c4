// Package placement finds out in a few games which of a game's levels a bot plays like.
package placement

import (
	"context"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Rounds is enough for an interval of about a level each way.
const Rounds = 16

// Trial is a bot's games against the levels. Each round has a new seed, and the level that seems the closest.
type Trial struct {
	Series schedule.Series
	Bot    *referee.Entrant
	// Rivals are the levels, from the first.
	Rivals []*referee.Entrant
	// No round but the first is begun once Time has passed.
	Time time.Duration
	// Played is given each game of the bot, in which it is the first player. An error ends the trial.
	Played func(*game.Record) error
}

// Run plays the rounds.
func (t Trial) Run(ctx context.Context) (Estimate, error) {
	estimate := newEstimate(len(t.Rivals))
	start := time.Now()
	for round := range Rounds {
		if round > 0 && time.Since(start) >= t.Time {
			estimate.CutShort = true
			break
		}
		level := min(max(estimate.Level(), 1), len(t.Rivals))
		if err := t.playRound(ctx, round, level, &estimate); err != nil {
			return estimate, err
		}
	}
	return estimate, nil
}

// playRound compares the bot with a level as the game's contest would: alone on one seed, or in each seat.
func (t Trial) playRound(ctx context.Context, round, level int, estimate *Estimate) error {
	g := t.Series.Game
	rival := t.Rivals[level-1]
	var sharing jobs.Sharing
	table := []*referee.Entrant{t.Bot}
	for len(table) < g.FewestSeats() {
		table = append(table, rival)
	}

	lead := 0.0
	for seat := range table {
		record, err := sharing.Play(ctx, t.fixture(round*len(table)+seat, table))
		if err != nil {
			return err
		}
		if err := t.Played(record); err != nil {
			return err
		}
		estimate.Games++
		lead += g.Points(record.Result(), 0)
		if len(table) > 1 {
			lead -= g.Points(record.Result(), 1)
		}
		if !g.AddsScores(len(table)) {
			// Where only winning counts, each game is a result of its own.
			estimate.add(level, resultOf(lead))
			lead = 0
		}
	}
	if len(table) == 1 {
		record, err := sharing.Play(ctx, t.fixture(round, []*referee.Entrant{rival}))
		if err != nil {
			return err
		}
		lead -= g.Points(record.Result(), 0)
	}
	if g.AddsScores(len(table)) {
		estimate.add(level, resultOf(lead))
	}
	return nil
}

// fixture gives the levels all the time that they need, so that a short limit cannot make them seem weaker.
// Their work is fixed, so the time makes them no stronger.
func (t Trial) fixture(n int, table []*referee.Entrant) referee.Fixture {
	f := t.Series.Fixture(n, table)
	limits := make([]game.Limits, len(table))
	for seat := range limits {
		limits[seat] = game.Limits{MoveTime: time.Minute}
		if f.Seated(seat) == t.Bot {
			limits[seat] = f.Setup.LimitsOf(seat)
		}
	}
	f.Setup.SeatLimits = limits
	return f
}

func resultOf(lead float64) float64 {
	switch {
	case lead > 0:
		return 1
	case lead < 0:
		return 0
	default:
		return 0.5
	}
}
