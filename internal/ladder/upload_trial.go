package ladder

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

const (
	// trialTime ends a trial early for a bot that has answered well so far. A shorter clock would be unfair to a bot
	// that counts on the ladder's, and a whole game could keep the next upload waiting for minutes.
	trialTime = 5 * time.Second
	// trialLookInterval is how often a trial's decisions are looked at.
	trialLookInterval = 20 * time.Millisecond
)

// tryEntrant plays a game against the game's weakest bots, under the ladder's limits. It fails at the first fault.
func tryEntrant(ctx context.Context, series schedule.Series, entrant *referee.Entrant) error {
	g := series.Game
	entrants := []*referee.Entrant{entrant}
	defer referee.Release(entrants)
	for len(entrants) < g.MostSeats() {
		filler, err := entry.Resolve(ctx, g, housePrefix+g.Bots.Filler, g.Bots.Filler, entry.Config{})
		if err != nil {
			return machine.Errorf("the trial has no rival: %w", err)
		}
		entrants = append(entrants, filler)
	}
	series.DrawSecretSeeds()
	set := rand.IntN(max(1, len(series.Maps)))
	// In the first game of a set, the first entrant has the first seat.
	live, err := referee.StartLive(series.Fixture(set*len(entrants), entrants), nil, math.MaxInt)
	if err != nil {
		return machine.Errorf("the trial cannot start: %w", err)
	}
	defer live.Stop()
	return watchTrial(ctx, live)
}

func watchTrial(ctx context.Context, live *referee.Live) error {
	start := time.Now()
	isEntrants := func(d game.Decision) bool { return d.Seat == 0 }
	isFault := func(d game.Decision) bool { return isEntrants(d) && d.Fault != nil }
	for {
		over := false
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-live.Done():
			over = true
		case <-time.After(trialLookInterval):
		}
		if err := live.Err(); err != nil {
			return machine.Errorf("the trial broke off: %w", err)
		}
		decisions := live.Decisions(0, time.Time{})
		if n := slices.IndexFunc(decisions, isFault); n >= 0 {
			return describeFault(decisions[n], n+1)
		}
		if over || (time.Since(start) > trialTime && slices.ContainsFunc(decisions, isEntrants)) {
			return nil
		}
	}
}

func describeFault(d game.Decision, number int) error {
	if d.Fault.Starved {
		return machine.Errorf("the machine is too busy to give a bot its time")
	}
	text := d.Fault.Message
	if debug := strings.TrimSpace(d.Debug); debug != "" && !strings.Contains(text, debug) {
		text += "\n" + debug
	}
	return fmt.Errorf("it made a fault in a trial game, at decision %d: %s", number, text)
}
