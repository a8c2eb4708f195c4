package pacman_test

import (
	"context"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/match"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// Most of these tests run on synctest's pretend clock, so their seconds take no time.

const (
	moveTime = 100 * time.Millisecond
	// pauseTick is when a pausing bot pauses.
	pauseTick = 5
)

// sleeper is a player that stays, and keeps exact time. A real one would be given back what a busy machine took.
type sleeper struct {
	// usual is how long it thinks, except at pauseTick.
	usual, pause time.Duration
	// failure is how its pause ends. It may be nil.
	failure *game.Fault
	turns   int
	wakes   time.Time
}

func (s *sleeper) Decide(ctx context.Context, _ game.View, limit time.Duration) (game.Decision, error) {
	if s.turns == pauseTick && s.pause > 0 {
		s.wakes = time.Now().Add(s.pause)
	}
	s.turns++
	time.Sleep(s.usual)
	if d, err := s.AwaitLate(ctx, limit); d.Silent {
		return referee.Faultf(game.Late, "too slow\nits stack"), err
	}
	return game.Decision{Move: "stay"}, nil
}

func (s *sleeper) AwaitLate(_ context.Context, limit time.Duration) (game.Decision, error) {
	left := max(0, time.Until(s.wakes))
	time.Sleep(min(left, limit))
	if left > limit {
		return game.Decision{Silent: true, Took: limit}, nil
	}
	return game.Decision{Took: left, Fault: s.failure, Debug: "awake\n"}, nil
}

func (*sleeper) Close() {}

func seat(s sleeper) *referee.Entrant {
	return &referee.Entrant{Name: "sleeper", Seater: referee.Seater{Open: func() referee.Player { return &s }}}
}

func sleeping(length time.Duration) *referee.Entrant {
	return seat(sleeper{pause: length})
}

func fixtureOf(version int, entrants ...*referee.Entrant) referee.Fixture {
	series := schedule.NewSeries(pacman.Game, 1)
	series.RulesVersion = version
	series.Options = map[string]string{"seconds": "15"}
	testkit.Must(series.LoadMaps(nil))
	return series.Fixture(0, entrants)
}

func playHeadless(t *testing.T, f referee.Fixture) *game.Record {
	return testkit.Must(referee.Play(t.Context(), f))
}

func playWatched(_ *testing.T, f referee.Fixture) *game.Record {
	live := testkit.Must(referee.StartLive(f, nil, math.MaxInt))
	defer live.Stop()
	<-live.Done()
	return live.Record()
}

// outcome is what became of the first seat.
type outcome struct {
	Faults int
	// BackAfter is how many ticks after pauseTick it was asked again, or 0 if it never answered again.
	BackAfter int
	Out       bool
}

func outcomeOf(t *testing.T, record *game.Record) outcome {
	t.Helper()
	stored := testkit.Must(game.ParseRecord(testkit.Must(record.Encode())))
	testkit.Check(t, pacman.Game.Verify(stored))
	o := outcome{Faults: stored.Players[0].Faults}
	cursor := testkit.Must(referee.NewCursor(pacman.Game.Rules, stored.Setup))
	for !cursor.State.Over() {
		tick := cursor.Steps
		step, _ := cursor.Advance(stored.Decisions)
		for _, d := range step {
			if d.Seat == 0 && tick > pauseTick && o.BackAfter == 0 && d.Fault == nil && !d.Silent {
				o.BackAfter = tick - pauseTick
			}
		}
	}
	o.Out = cursor.State.(*rules.State).Pacman(0).Out
	return o
}

func TestWhatAPauseCosts(t *testing.T) {
	tests := []struct {
		version int
		overdue time.Duration
		want    outcome
	}{
		{2, 10 * time.Millisecond, outcome{Faults: 1, BackAfter: 8}},
		{2, 140 * time.Millisecond, outcome{Faults: 1, BackAfter: 9}},
		{2, 2395 * time.Millisecond, outcome{Faults: 1, BackAfter: 144}},
		{2, 9995 * time.Millisecond, outcome{Faults: 1, BackAfter: 600}},
		{2, 10005 * time.Millisecond, outcome{Faults: 1, Out: true}},
		{2, time.Hour, outcome{Faults: 1, Out: true}},
		{1, 250 * time.Millisecond, outcome{Faults: 3, BackAfter: 24}},
		{1, 2395 * time.Millisecond, outcome{Faults: 20, Out: true}},
	}
	ways := map[string]func(*testing.T, referee.Fixture) *game.Record{"headless": playHeadless, "watched": playWatched}
	for _, test := range tests {
		for way, play := range ways {
			synctest.Test(t, func(t *testing.T) {
				start := time.Now()
				record := play(t, fixtureOf(test.version, sleeping(moveTime+test.overdue)))
				if took := time.Since(start); took > moveTime+10*time.Second {
					t.Errorf("%s, %v overdue: the game was held up for %v", way, test.overdue, took)
				}
				if diff := cmp.Diff(test.want, outcomeOf(t, record)); diff != "" {
					t.Errorf("rules %d, %s, %v overdue: %s", test.version, way, test.overdue, diff)
				}
				cause, _, _ := strings.Cut(record.Decisions[pauseTick].Fault.Message, "\n")
				saysOut := strings.HasSuffix(cause, "after 10s of silence it is out")
				if saysOut != (test.want.Out && test.version == 2) {
					t.Errorf("rules %d, %s, %v overdue: the fault is %q", test.version, way, test.overdue, cause)
				}
			})
		}
	}
}

func TestSlowRivalsDoNotShortenAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := sleeper{usual: moveTime * 9 / 10}
		f := fixtureOf(2, sleeping(2495*time.Millisecond), seat(slow), seat(slow), seat(slow))
		if diff := cmp.Diff(outcome{Faults: 1, BackAfter: 144}, outcomeOf(t, playHeadless(t, f))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestWatchedGameGoesOnDuringAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		live := testkit.Must(referee.StartLive(fixtureOf(2, sleeping(time.Hour)), nil, math.MaxInt))
		defer live.Stop()
		time.Sleep(moveTime + 3*time.Second)
		decisions := live.Decisions(0, time.Time{})
		// A lone pacman that stays decides once a tick.
		if ticks := len(decisions) - pauseTick; ticks < 170 || ticks > 180 {
			t.Errorf("three seconds into the pause, %d ticks have passed", ticks)
		}
	})
}

func TestPauseKeepsItsTextAndItsFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crashing := sleeper{pause: 1095 * time.Millisecond, failure: &game.Fault{Kind: game.Crashed}}
		record := playHeadless(t, fixtureOf(2, seat(crashing)))
		if !slices.ContainsFunc(record.Decisions, func(d game.Decision) bool { return d.Debug == "awake\n" }) {
			t.Error("what it logged in its pause is lost")
		}
		if diff := cmp.Diff(outcome{Faults: 2, BackAfter: 68}, outcomeOf(t, record)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestStarvedPauseGivesNoResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := fixtureOf(2, seat(sleeper{pause: 5 * time.Second, failure: referee.Starved().Fault}))
		// The game ends before the pause would.
		f.Setup.Options = map[string]string{"seconds": "1"}
		if !jobs.AnyStarved(playHeadless(t, f)) {
			t.Error("the record does not show that the machine was to blame")
		}
	})
}

func readSample(name string) *game.Record {
	return testkit.Must(game.ParseRecord(testkit.Must(os.ReadFile("testdata/" + name))))
}

// The samples are of one bot with one pause. The first was written before there was a version 2.
func TestSamplesOfBothRulesVerify(t *testing.T) {
	for name, wantFaults := range map[string]int{"pause-rules-1.json": 20, "pause-rules-2.json": 1} {
		record := readSample(name)
		testkit.Check(t, pacman.Game.Verify(record))
		if record.Players[0].Faults != wantFaults {
			t.Errorf("%s has %d faults, want %d", name, record.Players[0].Faults, wantFaults)
		}
	}
}

func TestPauseCountsAsOneLongDecision(t *testing.T) {
	record := readSample("pause-rules-2.json")
	times := testkit.Must(report.DetailsOf(pacman.Game, record)).Times[0]
	// The sample's bot slept for 2.5 s in its third decision.
	if times.LongestAt != 3 || times.Longest.Round(100*time.Millisecond) != 2500*time.Millisecond {
		t.Errorf("a report has %+v", times)
	}
	if slowest := match.Slowest(record, 0); slowest != times.Longest {
		t.Errorf("a match has %v, and a report %v", slowest, times.Longest)
	}
}

func TestSilenceOutsideAPauseDoesNotVerify(t *testing.T) {
	isSilent := func(d game.Decision) bool { return d.Silent }
	changes := map[string]func(r *game.Record, silent int){
		"under the first rules": func(r *game.Record, _ int) { r.Rules = 1 },
		"with a move":           func(r *game.Record, silent int) { r.Decisions[silent].Move = "up" },
		"after a crash":         func(r *game.Record, silent int) { r.Decisions[silent-1].Fault.Kind = game.Crashed },
		"after an answer":       func(r *game.Record, silent int) { r.Decisions[silent].Silent = false },
	}
	for name, change := range changes {
		record := readSample("pause-rules-2.json")
		change(record, slices.IndexFunc(record.Decisions, isSilent))
		if err := pacman.Game.Verify(record); err == nil || !strings.Contains(err.Error(), "silent") {
			t.Errorf("silence %s gives %v", name, err)
		}
	}
}
