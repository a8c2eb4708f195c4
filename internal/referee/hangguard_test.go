package referee

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// These tests run on synctest's pretend clock, so their seconds take no time.

// sleeper returns a bot whose first call takes a while, and the number of calls that it has had.
func sleeper(first time.Duration) (Bot, *atomic.Int32) {
	calls := &atomic.Int32{}
	bot := func(game.View) (move, debug string) {
		if calls.Add(1) == 1 {
			time.Sleep(first)
		}
		return "up", ""
	}
	return bot, calls
}

// decideOnce plays a game of one decision, for which there is a second.
func decideOnce(ctx context.Context, bot Bot, guard *HangGuard) game.Decision {
	player := Compiled(bot, 0, guard)
	defer player.Close()
	return testkit.Must(player.Decide(ctx, nil, time.Second))
}

func TestHungBotIsNotStartedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, calls := sleeper(time.Hour)
		guard := &HangGuard{}
		var games sync.WaitGroup
		for range 4 {
			games.Go(func() { decideOnce(t.Context(), bot, guard) })
		}
		games.Wait()
		fault := decideOnce(t.Context(), bot, guard).Fault
		if fault == nil || !fault.Gone || !strings.Contains(fault.Message, "still hung") {
			t.Errorf("a later game has the fault %+v", fault)
		}
		if calls.Load() != 1 {
			t.Errorf("five games made %d calls, want 1", calls.Load())
		}

		time.Sleep(time.Hour)
		if d := decideOnce(t.Context(), bot, guard); d.Move != "up" {
			t.Errorf("once it has returned, it decides %+v", d)
		}
	})
}

func TestOneSlowDecisionCostsOnlyItsOwnGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, _ := sleeper(4 * time.Second)
		guard := &HangGuard{}
		if d := decideOnce(t.Context(), bot, guard); d.Fault == nil {
			t.Error("the slow decision is no fault")
		}
		if d := decideOnce(t.Context(), bot, guard); d.Move != "up" || d.Took != 0 {
			t.Errorf("the next game has %+v", d)
		}
	})
}

func TestAwaitedCallIsNotHung(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, _ := sleeper(time.Minute)
		guard := &HangGuard{}
		pausing := Compiled(bot, 0, guard).(LatePlayer)
		defer pausing.Close()
		testkit.Must(pausing.Decide(t.Context(), nil, time.Second))

		var games sync.WaitGroup
		games.Go(func() {
			if d := decideOnce(t.Context(), bot, guard); d.Move != "up" {
				t.Errorf("another game has the fault %+v", d.Fault)
			}
		})
		synctest.Wait()
		testkit.Must(pausing.AwaitLate(t.Context(), time.Hour))
		games.Wait()
	})
}

func TestStoppedGameHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, _ := sleeper(900 * time.Millisecond)
		guard := &HangGuard{}
		stopped, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		decideOnce(stopped, bot, guard)

		start := time.Now()
		d := decideOnce(t.Context(), bot, guard)
		if d.Move != "up" || time.Since(start) != 0 {
			t.Errorf("the next game has %+v after %v", d, time.Since(start))
		}
		time.Sleep(time.Second)
	})
}
